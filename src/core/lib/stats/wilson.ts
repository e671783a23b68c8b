import { Z_95 } from './distributions'
import type { Interval, Range } from './interval'

/** Wilson's (1927) score interval for a proportion. `successes` may be fractional. */
export function wilsonInterval(successes: number, trials: number): Interval {
  const zSquared = Z_95 ** 2
  const centre = (successes + zSquared / 2) / (trials + zSquared)
  const spread = Math.sqrt((successes * (trials - successes)) / trials + zSquared / 4)
  const margin = (Z_95 * spread) / (trials + zSquared)
  return {
    low: successes === 0 ? 0 : centre - margin,
    high: successes === trials ? 1 : centre + margin,
    method: 'wilson',
  }
}

/** When every case seen behaves alike, the share of all cases that may still behave otherwise. */
export function unseenShare(cases: number): number {
  return 1 - wilsonInterval(cases, cases).low
}

/** For a statistic whose bootstrap collapsed: the unseen share may lie anywhere in its range. */
export function wilsonOnCases(value: number, cases: number, [least, most]: Range): Interval {
  const share = unseenShare(cases)
  return {
    low: value - share * Math.max(0, value - least),
    high: value + share * Math.max(0, most - value),
    method: 'wilson_on_cases',
  }
}
