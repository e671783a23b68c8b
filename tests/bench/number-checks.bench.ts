import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseCase } from '#core/model/case-file'
import { checkNumbers, numbersOf } from '#tests/support/numbers'
import { hasShared, PUBLIC } from '#tests/support/shared'

const casesIn = (folder) =>
  readdirSync(folder).map((file) => parseCase(readFileSync(`${folder}/${file}`, 'utf8')))

test.skipIf(!hasShared)('all number checks on one key press', () => {
  const cases = casesIn(`${PUBLIC}/cases/v1.0`)
  const times = Array.from({ length: 20 }, () => cases)
    .flat()
    .map((source) => {
      const start = performance.now()
      checkNumbers(numbersOf(source))
      return performance.now() - start
    })
  const first = times[0]
  times.sort((a, b) => a - b)
  const at = (share) => times[Math.floor(share * times.length)].toFixed(1)
  console.log(
    `Number checks: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, first run ${first.toFixed(0)} ms`,
  )
  expect(times).toHaveLength(620)
})

test.skipIf(!hasShared)('slips planted one at a time in the published tables', () => {
  const cases = casesIn(`${PUBLIC}/cases/v1.0`).map(numbersOf)
  for (const factor of [1.25, 10]) {
    let [planted, caught] = [0, 0]
    for (const numbers of cases) {
      const { open, plant } = checkNumbers(numbers)
      const known = new Set(open.map(({ kind, subject }) => kind + subject))
      for (const { index, readings } of plant.rows) {
        if (readings[1]?.kind !== 'exact' || !readings[1].value) continue
        const slip = (digits) =>
          String(+(digits.replaceAll('.', '').replace(',', '.') * factor).toPrecision(4)).replace(
            '.',
            ',',
          )
        const grid = numbers.grid.with(
          index,
          numbers.grid[index].with(1, numbers.grid[index][1].replace(/[\d.,]+/, slip)),
        )
        planted++
        if (
          checkNumbers({ ...numbers, grid }).open.some(
            ({ kind, subject }) => !known.has(kind + subject),
          )
        )
          caught++
      }
    }
    console.log(`A current value × ${factor}: ${caught} of ${planted} raise a new finding`)
    expect(planted).toBeGreaterThan(0)
  }
})
