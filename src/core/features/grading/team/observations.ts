import { bootstrap } from '#core/lib/stats/bootstrap'
import type { Interval, Range } from '#core/lib/stats/interval'
import type { Resampler } from '#core/lib/stats/resampler'
import { compareText } from '#core/lib/text/fold'
import { followsRequest } from '#core/model/after-flag'
import { boundsOf } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { RubricPack } from '#core/model/pack.schema'
import { outcomeOf, type Outcome } from '#core/model/verdict'
import type { Rating } from '#core/scoring/sheet'
import { privateRating, standingReviews } from '../work'

export type BlindRating = Pick<Rating, 'rater' | 'scores' | 'at'> &
  Pick<Outcome, 'raw' | 'verdict' | 'critical'>

/** A response that at least two reviewers scored blind and on their own, by reviewer id. */
export interface Shared {
  caseKey: string
  readings: [BlindRating, BlindRating, ...BlindRating[]]
}

export function sharedResponses(pack: RubricPack, entry: BenchmarkCase): Shared[] {
  const bounds = boundsOf(pack, entry)
  return entry.responses.flatMap((response) => {
    const [first, second, ...more] = standingReviews({ entry, response })
      .filter((scoring) => !scoring.details?.exposed && !followsRequest(response, scoring))
      .map((scoring): BlindRating => {
        const rating = privateRating(pack, scoring)
        const { raw, verdict, critical } = outcomeOf(pack, bounds, rating)
        const { rater, scores, at } = rating
        return { rater, scores, at, raw, verdict, critical }
      })
      .sort((a, b) => compareText(a.rater, b.rater))
    return first && second ? { caseKey: entry.key, readings: [first, second, ...more] } : []
  })
}

export interface Estimate {
  value: number
  interval?: Interval
}

/** Running sums of some figures, one row per case: responses to one case are not independent. */
export class CaseSums {
  private readonly rows = new Map<string, Float64Array>()

  constructor(private readonly columns: number) {}

  add(caseKey: string, column: number, value: number): void {
    let row = this.rows.get(caseKey)
    if (!row) this.rows.set(caseKey, (row = new Float64Array(this.columns)))
    row[column] = (row[column] ?? 0) + value
  }

  /** For a mean: the value goes in `column`, and is counted in the next. */
  observe(caseKey: string, value: number, column = 0): void {
    this.add(caseKey, column, value)
    this.add(caseKey, column + 1, 1)
  }

  /** A statistic of the sums, with its interval over cases. Undefined where the statistic is. */
  estimate(
    resampler: Resampler,
    statistic: (sums: Float64Array) => number,
    range: Range,
  ): Estimate | undefined {
    if (this.rows.size === 0) return undefined
    const found = bootstrap(resampler, [...this.rows.values()], statistic, range)
    return Number.isNaN(found.value) ? undefined : found
  }
}

/** The mean of what was observed in `column`. */
export function meanIn(sums: Float64Array, column = 0): number {
  return (sums[column] ?? 0) / (sums[column + 1] ?? 0)
}
