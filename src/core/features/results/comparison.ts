import { countWhere } from '#core/lib/collections'
import { bootstrap } from '#core/lib/stats/bootstrap'
import type { Interval, Range } from '#core/lib/stats/interval'
import type { Resampler } from '#core/lib/stats/resampler'
import type { RubricPack } from '#core/model/pack.schema'
import type { Standing } from '#core/scoring/leaderboard'
import { qualityAt, qualityRows, sharedCases } from './quality'

export const DIFFERENCE_RANGE: Range = [-1, 1]

/** Two subjects on the cases that both were scored on. */
export interface Comparison {
  cases: number
  /** The first's Q less the second's. */
  difference: number
  interval: Interval
  /** Cases on which the first did better, and worse. */
  better: number
  worse: number
}

export type Lead = 'leadsBeyondMargin' | 'leads' | 'equivalent' | 'tooClose'

export function compare(
  pack: RubricPack,
  first: Standing,
  second: Standing,
  resampler: Resampler,
): Comparison | undefined {
  const rows = qualityRows(pack, [first, second], sharedCases([first, second]))
  if (rows.length === 0) return undefined
  const differenceOf = (sums: Float64Array) => qualityAt(pack, sums, 0) - qualityAt(pack, sums, 1)
  const { value, interval } = bootstrap(resampler, rows, differenceOf, DIFFERENCE_RANGE)
  const perCase = rows.map((row) => differenceOf(Float64Array.from(row)))
  const [better = 0, worse = 0] = [1, -1].map((sign) =>
    countWhere(perCase, (gap) => sign * gap > 1e-12),
  )
  return interval && { cases: rows.length, difference: value, interval, better, worse }
}

/** A subject leads only if the whole interval is on its side. The margin is in units of Q. */
export function findingOf({ low, high }: Interval, margin?: number): Lead {
  if (margin !== undefined && (low > margin || high < -margin)) return 'leadsBeyondMargin'
  if (margin !== undefined && low > -margin && high < margin) return 'equivalent'
  return low > 0 || high < 0 ? 'leads' : 'tooClose'
}
