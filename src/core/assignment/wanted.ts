import { awaitsReview } from '#core/agreement/review-notes'
import type { Benchmark } from '#core/benchmark/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/benchmark/benchmark.schema'
import { countWhere, groupBy } from '#core/collections'
import { frozenRubrics } from '#core/release/frozen-rubric'
import { countedOf, isDisputed, reviewsOf } from '#core/review/work'
import { familyOf } from '#core/rubric/pack'
import { shuffled, type Random } from '#core/stats/random'
import { compareText } from '#core/text/fold'
import type { Ledger } from '#core/workspace/ledger'
import type { Assignment } from './assignment.schema'
import { assignmentsByResponse } from './assignments'

// Which responses want someone for each task. `plan.ts` finds the people.

export const CALIBRATION_SIZE = 12

export interface Candidate {
  entry: BenchmarkCase
  response: BenchmarkResponse
  subject: string
  family: string
  /** Who has reviewed it, or has been asked to. */
  reviewers: Set<string>
  assignments: Assignment[]
}

export function candidatesIn(
  { pack }: Benchmark,
  ledger: Ledger,
  cases: BenchmarkCase[],
): Candidate[] {
  const byResponse = assignmentsByResponse(ledger)
  const rubrics = frozenRubrics(ledger)
  return cases
    .filter(({ gold, version }) => gold && !rubrics[version])
    .flatMap((entry) =>
      entry.responses.map((response) => {
        const assignments = byResponse.get(response.key) ?? []
        return {
          entry,
          response,
          subject: response.provenance?.subject_id ?? '',
          family: familyOf(pack, entry.document.case_id) ?? '',
          assignments,
          reviewers: new Set([
            ...reviewsOf(response).map(({ form }) => form.reviewer_id),
            ...assignments.flatMap(({ task, member }) => (task === 'review' ? member : [])),
          ]),
        }
      }),
    )
}

/**
 * Each response once per reviewer that it lacks. Second reviewers go to a sample that is stratified
 * by subject and family: each stratum gets its share, and the remainder is carried to the next.
 */
export function reviewsWanted(all: Candidate[], share: number, random: Random): Candidate[] {
  let reached = 0
  let doubled = 0
  const ordered = all.toSorted(
    (a, b) => compareText(a.subject, b.subject) || compareText(a.family, b.family),
  )
  const strata = groupBy(ordered, ({ subject, family }) => `${subject}/${family}`)
  return [...strata.values()].flatMap((stratum) => {
    reached += stratum.length
    const quota = Math.round(reached * share) - doubled
    doubled += quota
    const lacking = quota - countWhere(stratum, ({ reviewers }) => reviewers.size > 1)
    const drawn = new Set(
      shuffled(stratum, random)
        .filter(({ reviewers }) => reviewers.size < 2)
        .slice(0, Math.max(lacking, 0)),
    )
    return stratum.flatMap((candidate) => {
      const missing = (drawn.has(candidate) ? 2 : 1) - candidate.reviewers.size
      return Array<Candidate>(Math.max(missing, wantsAnotherLook(candidate) ? 1 : 0)).fill(
        candidate,
      )
    })
  })
}

/** The committee has asked for one more scoring of it, and nobody has that in hand. */
function wantsAnotherLook({ response, reviewers }: Candidate) {
  return awaitsReview(response) && reviewers.size === reviewsOf(response).length
}

export function disputed({ pack }: Benchmark, all: Candidate[]): Candidate[] {
  return all.filter(
    (candidate) =>
      isDisputed(pack, candidate) &&
      !candidate.assignments.some(({ task }) => task === 'arbitrate'),
  )
}

/**
 * Responses with a settled scoring, taken in turn from each verdict and from the critical fails.
 * Those of an earlier set come first, so that every new reviewer meets the same ones.
 */
export function calibrationSet({ pack }: Benchmark, all: Candidate[], random: Random): Candidate[] {
  const settled = shuffled(all, random).flatMap((candidate) => {
    const counted = countedOf(pack, candidate)
    if (!counted || counted.provisional) return []
    return { candidate, kind: counted.outcome.critical || counted.outcome.verdict }
  })
  const isUsed = ({ assignments }: Candidate) =>
    assignments.some(({ task }) => task === 'calibrate')
  return [...groupBy(settled, ({ kind }) => kind).values()]
    .flatMap((group) =>
      group.map(({ candidate }, turn) => ({ candidate, turn: isUsed(candidate) ? -1 : turn })),
    )
    .sort((a, b) => a.turn - b.turn)
    .slice(0, CALIBRATION_SIZE)
    .map(({ candidate }) => candidate)
}
