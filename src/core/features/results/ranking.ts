import { countWhere, sumOf } from '#core/lib/collections'
import { widenedInterval, wideningFor } from '#core/lib/stats/bootstrap'
import type { Interval } from '#core/lib/stats/interval'
import { quantile } from '#core/lib/stats/quantile'
import { randomNormal, seededRandom } from '#core/lib/stats/random'
import { caseResampler, type Resampler } from '#core/lib/stats/resampler'
import { wilsonOnCases } from '#core/lib/stats/wilson'
import type { RubricPack } from '#core/model/pack.schema'
import { DIFFERENCE_RANGE } from './comparison'
import { qualityAt, qualityInterval, qualityRows, sharedCases, type Entrant } from './quality'

/** How far a row of the leaderboard can be trusted. All but `interval` are for ranked rows only. */
export interface Placing {
  interval?: Interval
  /** A new tier starts at the first subject that the best of the current tier leads. */
  tier?: number
  /** The best and worst rank that it may truly hold; they hold for all subjects at once, at 95%. */
  ranks?: [number, number]
  /** The positions of the ranked subjects that it neither leads nor trails. */
  tooClose?: number[]
}

interface Gap {
  ahead: number
  behind: number
  value: number
  /** Whether this pair, taken alone, can be called. */
  clear: boolean
  /** The bootstrap's standard error; 0 where it collapsed. */
  error: number
}

/** One placing per standing, in the leaderboard's order, in which the ranked come first. */
export function placings(
  pack: RubricPack,
  standings: Entrant[],
  resampler = caseResampler(),
): Placing[] {
  const ranked = standings.filter(({ rank }) => rank !== undefined)
  const { gaps, critical } = gapsBetween(pack, ranked, resampler)
  const isCertain = (gap: Gap) => gap.clear && gap.value > critical * gap.error
  let tier = 1
  let leader = 0

  return standings.map((standing, at) => {
    const interval = qualityInterval(pack, standing, resampler)
    if (at >= ranked.length) return { interval }
    const above = gaps.filter(({ behind }) => behind === at)
    const below = gaps.filter(({ ahead }) => ahead === at)
    if (above[leader]?.clear) [tier, leader] = [tier + 1, at]
    return {
      interval,
      tier,
      ranks: [1 + countWhere(above, isCertain), ranked.length - countWhere(below, isCertain)],
      tooClose: [...above, ...below]
        .filter(({ clear }) => !clear)
        .map(({ ahead, behind }) => (ahead === at ? behind : ahead)),
    }
  })
}

/** Every paired difference, and the bootstrap's max-t multiplier that covers them all at once. */
function gapsBetween(pack: RubricPack, ranked: Entrant[], resampler: Resampler) {
  const gaps: Gap[] = []
  if (ranked.length < 2) return { gaps, critical: 0 }
  const rows = qualityRows(pack, ranked, sharedCases(ranked))
  const subjects = ranked.map(({ figures, estimate }) => ({
    q: (estimate ?? figures)?.q ?? NaN,
    error: estimate?.error,
    replicates: new Float64Array(resampler.resamples),
  }))
  // Drawing cases again says nothing of an audit's own error, so that is added.
  const random = seededRandom(1)
  resampler.each(rows, (sums, resample) =>
    subjects.forEach(
      ({ replicates, error }, at) =>
        (replicates[resample] =
          qualityAt(pack, sums, at) + (error ? error * randomNormal(random) : 0)),
    ),
  )

  const largest = new Float64Array(resampler.resamples)
  for (const [behind, second] of subjects.entries())
    for (const [ahead, first] of subjects.slice(0, behind).entries()) {
      const value = first.q - second.q
      const replicates = first.replicates.map((q, at) => q - (second.replicates[at] ?? NaN))
      const spread = widenedInterval(value, replicates.slice(), rows.length, DIFFERENCE_RANGE)
      const error = spread
        ? Math.sqrt(sumOf(replicates, (gap) => (gap - value) ** 2) / replicates.length)
        : 0
      if (error)
        replicates.forEach(
          (gap, at) => (largest[at] = Math.max(largest[at] ?? 0, Math.abs(gap - value) / error)),
        )
      const { low } = spread ?? wilsonOnCases(value, rows.length, DIFFERENCE_RANGE)
      gaps.push({ ahead, behind, value, error, clear: low > 0 })
    }
  return {
    gaps,
    critical: rows.length > 1 ? quantile(largest, 0.95) * wideningFor(rows.length) : 0,
  }
}
