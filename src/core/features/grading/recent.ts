import { oncePerCase, type Viewer } from '#core/journal/remembered'
import { compareText } from '#core/lib/text/fold'
import { withExamples, type Benchmark } from '#core/model/benchmark'
import { marksOf } from './marks'
import type { Marks } from './review.schema'
import { workOf } from './work'

const SCORINGS_REMEMBERED = 60
const OFFERED = 3

/** A justification that a member gave, for a criterion's score or for an auto-fail. */
export interface Reason {
  caseKey: string
  part: string
  score?: number
  text: string
}

export function reasonsIn(caseKey: string, { criteria, fails }: Marks): Reason[] {
  return [
    ...Object.entries(criteria).map(([part, { score, justification }]) => ({
      caseKey,
      part,
      score,
      text: justification.trim(),
    })),
    ...Object.entries(fails)
      .filter(([, { triggered }]) => triggered)
      .map(([part, { justification }]) => ({ caseKey, part, text: justification.trim() })),
  ]
}

/** The member's own, newest first. */
export function recentReasons(benchmark: Benchmark, viewer: Viewer): Reason[] {
  return benchmark.cases
    .flatMap(ownScorings(benchmark, viewer))
    .sort((a, b) => compareText(b.at, a.at))
    .slice(0, SCORINGS_REMEMBERED)
    .flatMap(({ caseKey, scoring }) => reasonsIn(caseKey, marksOf(scoring)))
}

export const ownScorings = oncePerCase(
  (_, { member: { id } }) =>
    (entry) =>
      withExamples(entry).flatMap((response) => {
        const scoring = workOf(response, id, 'review') ?? workOf(response, id, 'calibrate')
        if (!scoring) return []
        const at = scoring.details?.amendedAt ?? scoring.form.scoring_timestamp_utc
        return { caseKey: entry.key, scoring, at }
      }),
)

/** Those given for the same score, and first those given on the same case. */
export function offeredReasons(recent: Reason[], wanted: Omit<Reason, 'text'>): string[] {
  const fitting = recent.filter(({ part, score }) => part === wanted.part && score === wanted.score)
  const sameCase = fitting.filter(({ caseKey }) => caseKey === wanted.caseKey)
  return [...new Set([...sameCase, ...fitting].map(({ text }) => text))].slice(0, OFFERED)
}
