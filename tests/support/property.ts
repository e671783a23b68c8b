import type { Parameters } from 'fast-check'

const times = Number(process.env.OSMARK_PROPERTY_TIMES ?? 1)
const seed = Number(process.env.OSMARK_PROPERTY_SEED ?? (times > 1 ? Date.now() % 2 ** 31 : 1))

/**
 * Settings for `fc.assert`: `runs` cases from a fixed seed. `OSMARK_PROPERTY_TIMES=100` asks for a
 * hundred times as many from a new seed, or as many as fit in 100 s. A failure prints its seed,
 * and `OSMARK_PROPERTY_SEED` repeats it.
 */
export function seeded(
  runs = 100,
): Pick<Parameters, 'seed' | 'numRuns' | 'interruptAfterTimeLimit'> {
  return { seed, numRuns: runs * times, ...(times > 1 && { interruptAfterTimeLimit: 100_000 }) }
}
