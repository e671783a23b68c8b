import { onTestFailed, onTestFinished, test, vi } from 'vitest'
import { resumeAfter } from '#core/lib/clock'
import { seededRandom } from '#core/lib/stats/random'
import { checkAgreement, checkCriticalFails, checkLeft, checkNothingLost } from './checks'
import { newTeam } from './team'
import { World } from './world'

const STEPS = 120
const [first, last = first] = process.env.OSMARK_SEEDS?.split('-').map(Number) ?? []
// In 21, a member is removed before anyone else has the key that they asked to be written to.
const seeds =
  first === undefined
    ? [1, 2, 4, 21]
    : Array.from({ length: last - first + 1 }, (_, at) => first + at)

test.each(seeds)('a scattered committee loses nothing and stays blind: seed %i', async (seed) => {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true })
  // Keys decide the order of tasks, so they too come from the seed.
  const random = seededRandom(seed)
  const keys = vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength)
    for (const at of bytes.keys()) bytes[at] = Math.floor(random() * 256)
    return array
  })
  onTestFinished(() => {
    keys.mockRestore()
    vi.useRealTimers()
    resumeAfter('')
  })
  const world = new World(await newTeam(), seed)
  onTestFailed(() => console.log(world.log.join('\n')))
  for (const name of ['import', 'assign']) await world.step(name)
  for (let step = 0; step < STEPS; step++) await world.step()
  if (seed % 2 === 0) await world.setback()
  await world.settle()
  checkNothingLost(world)
  checkCriticalFails(world)
  await checkAgreement(world)
  await checkLeft(world)
})
