import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '#tests/support/benchmarks'
import { ROOT } from '#tests/support/command'
import { hasShared } from '#tests/support/shared'
import { watchMemory } from './support/memory'
import { simulatedFolder, SIZES } from './support/sizes'

const RUNS = 3
const PROGRAM = join(ROOT, 'out/main/osmark.js')

async function secondsOf(args) {
  const start = performance.now()
  const [status] = await once(spawn(process.execPath, args, { stdio: 'ignore' }), 'exit')
  expect(status).toBe(0)
  return (performance.now() - start) / 1000
}

test.skipIf(!hasShared)('the commands, against merely reading and parsing the files', async () => {
  const memory = watchMemory()
  const agreement = []
  for (const size of SIZES) {
    const folder = simulatedFolder(size)
    const programs = {
      reading: () => [join(import.meta.dirname, 'support/read-and-parse.js'), folder],
      score: () => [PROGRAM, 'score', folder, '--out', scratchFolder()],
      agreement: () => [PROGRAM, 'agreement', folder, '--out', scratchFolder()],
    }
    const runs = { reading: [], score: [], agreement: [] }
    const peaks = { reading: 0, score: 0, agreement: 0 }
    // In turns, so that a slow spell of the machine falls on all three alike.
    for (let run = 0; run < RUNS; run++)
      for (const [name, args] of Object.entries(programs)) {
        runs[name].push(await secondsOf(args()))
        peaks[name] = Math.max(peaks[name], memory.take().all)
      }
    const median = (name) => runs[name].toSorted((a, b) => a - b)[(RUNS - 1) / 2]
    for (const name of Object.keys(programs))
      console.log(
        `${size.name}, ${name}: ${median(name).toFixed(2)} s, ` +
          `${(median(name) / median('reading')).toFixed(1)}× the reading, ${peaks[name]} MB`,
      )
    agreement.push(median('agreement'))
  }
  console.log(`agreement, large against usual: ${(agreement[1] / agreement[0]).toFixed(1)}×`)
  memory.stop()
})
