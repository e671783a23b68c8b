import { sumOf } from '#core/lib/collections'
import type { Resampler } from '#core/lib/stats/resampler'
import { maxTotal } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import { CaseSums, meanIn, type Estimate, type Shared } from './observations'

/** With fewer shared responses, two halves say nothing. */
export const LEAST_FOR_DRIFT = 10

/** The columns of the two halves of a reviewer's scorings. */
const [EARLY, LATE] = [0, 2]

export interface Severity {
  shared: number
  /** The reviewer's raw total less their co-reviewers', on average. Below zero is stricter. */
  gap?: Estimate
  /** That gap in the later half of their scorings, less that in the earlier half. */
  drift?: Estimate
}

export function severityOf(
  pack: RubricPack,
  shared: Shared[],
  rater: string,
  resampler: Resampler,
): Severity {
  const gaps = shared
    .flatMap(({ caseKey, readings }) => {
      const own = readings.find((reading) => reading.rater === rater)
      if (!own) return []
      const others = readings.filter((reading) => reading !== own)
      return {
        caseKey,
        at: Date.parse(own.at),
        value: own.raw - sumOf(others, ({ raw }) => raw) / others.length,
      }
    })
    .sort((a, b) => a.at - b.at)
  const most = maxTotal(pack)
  const [whole, halves] = [new CaseSums(2), new CaseSums(4)]
  gaps.forEach(({ caseKey, value }, at) => {
    whole.observe(caseKey, value)
    halves.observe(caseKey, value, at < gaps.length / 2 ? EARLY : LATE)
  })
  // Scorings that were imported under one time have no order to drift in.
  const canDrift = gaps.length >= LEAST_FOR_DRIFT && gaps[0]?.at !== gaps.at(-1)?.at
  return {
    shared: gaps.length,
    gap: whole.estimate(resampler, meanIn, [-most, most]),
    drift: canDrift ? halves.estimate(resampler, lateLessEarly, [-2 * most, 2 * most]) : undefined,
  }
}

function lateLessEarly(sums: Float64Array) {
  return meanIn(sums, LATE) - meanIn(sums, EARLY)
}
