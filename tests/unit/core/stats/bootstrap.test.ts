import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bootstrap } from '#core/lib/stats/bootstrap'
import { quantile } from '#core/lib/stats/quantile'
import { randomNormal, seededRandom } from '#core/lib/stats/random'
import { caseResampler } from '#core/lib/stats/resampler'

const mean = (sums) => sums[1] / sums[0]
const normalRows = (count, seed) => {
  const random = seededRandom(seed)
  return Array.from({ length: count }, () => [1, randomNormal(random)])
}

test('packed sums equal plain sums over the same draws, whatever the columns hold', () => {
  const cell = fc.constantFrom(fc.nat(1), fc.nat(300), fc.nat(2 ** 30), fc.constantFrom(-2, 0.5))
  const tables = fc
    .array(cell, { minLength: 1, maxLength: 14 })
    .chain((cells) => fc.array(fc.tuple(...cells), { minLength: 1, maxLength: 25 }))
  fc.assert(
    fc.property(tables, (rows) => {
      const resampler = caseResampler({ resamples: 7, seed: 3 })
      // Half of the identity matrix is not packed, and its sums are half of each case's draws.
      const halves = rows.map((_, row) => rows.map((_, column) => (row === column ? 0.5 : 0)))
      const [expected, actual] = [[], []]
      resampler.each(halves, (drawn) => {
        expect(2 * drawn.reduce((a, b) => a + b)).toBe(rows.length)
        const sum = (column) => rows.reduce((all, row, at) => all + 2 * drawn[at] * row[column], 0)
        expected.push(rows[0].map((_, column) => sum(column)))
      })
      resampler.each(rows, (sums) => actual.push([...sums]))
      expect(actual).toEqual(expected)
      expect(actual).toHaveLength(7)
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('a quantile equals the interpolation of the sorted values', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9), { minLength: 1 }), fc.nat(40), (values, step) => {
      const sorted = values.toSorted((a, b) => a - b)
      const at = (step / 40) * (values.length - 1)
      const [below, above] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]]
      const found = quantile(Float64Array.from(values), step / 40)
      expect(found).toBeCloseTo(below + (at % 1) * (above - below), 12)
    }),
    { seed: 1 },
  )
})

test.each([
  [12, 2.200985],
  [5000, 1.960439],
])('the interval of a mean of %i normal cases is close to Student’s', (count, critical) => {
  const rows = normalRows(count, 5)
  const { value, interval } = bootstrap(caseResampler(), rows, mean)
  const variance = rows.reduce((sum, [, x]) => sum + (x - value) ** 2, 0) / (count - 1)
  const ratio = (interval.high - interval.low) / (2 * critical * Math.sqrt(variance / count))
  expect(Math.abs(ratio - 1)).toBeLessThan(0.07)
})

test('the seed alone decides the interval', () => {
  const run = (seed) => bootstrap(caseResampler({ resamples: 200, seed }), normalRows(20, 1), mean)
  expect(run(1)).toEqual(run(1))
  expect(run(1)).not.toEqual(run(2))
})

test('forty perfect cases get Wilson’s interval, not one of zero width', () => {
  const { interval } = bootstrap(caseResampler(), Array(40).fill([12, 12]), mean, [0, 1])
  expect(interval).toEqual({ low: expect.closeTo(0.912378, 6), high: 1, method: 'wilson_on_cases' })
})
