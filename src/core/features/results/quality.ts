import { countWhere, groupBy, sumOf } from '#core/lib/collections'
import { bootstrap } from '#core/lib/stats/bootstrap'
import { Z_95 } from '#core/lib/stats/distributions'
import { clipInterval, type Interval } from '#core/lib/stats/interval'
import type { Resampler } from '#core/lib/stats/resampler'
import { wilsonInterval } from '#core/lib/stats/wilson'
import { maxTotal } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import { qualityOf, type Standing } from '#core/scoring/leaderboard'

const COLUMNS = 3

/** A Q that people did not score in full. */
export interface EstimatedQuality {
  q: number
  interval?: Interval
  /** Each case's share of it, by key: known or predicted. */
  shares: Map<string, number>
  /** Its standard error for these very cases. */
  error: number
}

export type Entrant = Pick<Standing, 'rank' | 'figures' | 'runs'> & { estimate?: EstimatedQuality }

/** The cases that every one of these subjects was scored on, in a fixed order. */
export function sharedCases(standings: Entrant[]): string[] {
  const [first, ...others] = standings.map(
    ({ runs, estimate }) => new Set(estimate?.shares.keys() ?? runs.map((run) => run.case.key)),
  )
  return [...(first ?? [])].filter((key) => others.every((cases) => cases.has(key)))
}

/** One row per case, with each subject's weight, passes and points: repeated runs are averaged. */
export function qualityRows(pack: RubricPack, standings: Entrant[], cases: string[]): number[][] {
  const runsByCase = standings.map(({ runs }) => groupBy(runs, (run) => run.case.key))
  return cases.map((key) =>
    runsByCase.flatMap((byCase, at) => {
      const share = standings[at]?.estimate?.shares.get(key)
      if (share !== undefined) return [1, share, share * maxTotal(pack)]
      const runs = byCase.get(key) ?? []
      return [
        1,
        countWhere(runs, ({ outcome }) => outcome.verdict === 'Pass') / runs.length,
        sumOf(runs, ({ outcome }) => outcome.clipped) / runs.length,
      ]
    }),
  )
}

/** The Q of the subject at this position, from column sums of `qualityRows`. */
export function qualityAt(pack: RubricPack, sums: Float64Array, position: number): number {
  const at = position * COLUMNS
  const cases = sums[at] ?? NaN
  return qualityOf(pack, (sums[at + 1] ?? NaN) / cases, (sums[at + 2] ?? NaN) / cases)
}

export function qualityInterval(
  pack: RubricPack,
  standing: Entrant,
  resampler: Resampler,
): Interval | undefined {
  if (standing.estimate) return standing.estimate.interval
  const rows = qualityRows(pack, [standing], sharedCases([standing]))
  const { interval } = standing.figures
    ? bootstrap(resampler, rows, (sums) => qualityAt(pack, sums, 0), [0, 1])
    : {}
  if (!standing.figures || interval?.method !== 'case_bootstrap') return interval
  // Resampling cannot find a pass in a subject that has none, nor many in one that has few. So each
  // arm gains what Wilson's interval for the pass rate has over the symmetric one.
  const rate = standing.figures.passRate
  const symmetric = Z_95 * Math.sqrt((rate * (1 - rate)) / rows.length)
  const wilson = wilsonInterval(rate * rows.length, rows.length)
  const gain = (arm: number) => pack.alpha * Math.max(0, arm - symmetric)
  return clipInterval(
    {
      ...interval,
      low: interval.low - gain(rate - wilson.low),
      high: interval.high + gain(wilson.high - rate),
    },
    [0, 1],
  )
}
