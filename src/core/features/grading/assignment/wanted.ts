import type { Assignment } from '#core/journal/assignment.schema'
import { assignmentsByResponse } from '#core/journal/assignments'
import type { Ledger } from '#core/journal/ledger'
import { countWhere, groupBy, oncePerObject } from '#core/lib/collections'
import { shuffled, type Random } from '#core/lib/stats/random'
import { compareText } from '#core/lib/text/fold'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import { familyOf } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import { awaitsReview } from '#core/model/review-notes'
import { successorsOf } from '#core/model/succession'
import { isStale } from '#core/scoring/score-sheet'
import { isDisputed, reviewsOf, settlementOf } from '../work'
import type { Handover } from './handover'

// Which responses want someone for each task. `plan.ts` finds the people.

export const CALIBRATION_SIZE = 12

export interface Candidate {
  entry: BenchmarkCase
  response: BenchmarkResponse
  subject: string
  family: string
  /** Who has reviewed it, or has been asked to. */
  reviewers: string[]
  assignments: Assignment[]
  /** Of the reviewers, how many leave a stale review that others replace, and whether one is yet to be found. */
  vacated?: { count: number; isOpen: boolean }
}

export function candidatesIn(
  benchmark: Benchmark,
  ledger: Ledger,
  cases: BenchmarkCase[],
): Candidate[] {
  const byResponse = assignmentsByResponse(ledger)
  return cases
    .filter(({ gold }) => gold)
    .flatMap((entry) => candidatesByCase(byResponse)(packOf(benchmark, entry))(entry))
}

const candidatesByCase = oncePerObject((byResponse: Map<string, Assignment[]>) =>
  oncePerObject((pack: RubricPack) =>
    oncePerObject((entry: BenchmarkCase): Candidate[] => {
      const family = familyOf(pack, entry.document.case_id) ?? ''
      return entry.responses.map((response) => {
        const assignments = byResponse.get(response.key) ?? []
        const reviewers = reviewsOf(response).map(({ form }) => form.reviewer_id)
        for (const { task, member } of assignments)
          if (task === 'review' && !reviewers.includes(member)) reviewers.push(member)
        const subject = response.provenance?.subject_id ?? ''
        return { entry, response, subject, family, assignments, reviewers }
      })
    }),
  ),
)

/** A stale review that nobody holds goes back to its reviewer if they take part, or leaves a place. */
export function withStaleReviews(
  all: Candidate[],
  handover: Handover,
  members: string[],
): { candidates: Candidate[]; returned: Assignment[] } {
  const returned: Assignment[] = []
  const candidates = all.map((candidate) => {
    const { entry, response } = candidate
    const stale = reviewsOf(response).filter((review) => isStale(entry, review))
    if (stale.length === 0) return candidate
    const loose = handover.loose(candidate)
    const vacated = { count: 0, isOpen: false }
    for (const review of stale) {
      const member = review.form.reviewer_id
      if (!loose.includes(review))
        vacated.count += Number(successorsOf(response, review).length > 0)
      else if (members.includes(member) && handover.mayReview(candidate, member))
        returned.push({ responseKey: response.key, member, task: 'review' })
      else Object.assign(vacated, { count: vacated.count + 1, isOpen: true })
    }
    return { ...candidate, vacated }
  })
  return { candidates, returned }
}

const staffOf = ({ reviewers, vacated }: Candidate) => reviewers.length - (vacated?.count ?? 0)

/**
 * Each response once per reviewer that it lacks. Second reviewers go to a sample that is stratified
 * by subject and family: each stratum gets its share, and the remainder is carried to the next.
 */
export function reviewsWanted(all: Candidate[], share: number, random: Random): Candidate[] {
  let reached = 0
  let doubled = 0
  const strata = groupsInOrder(all, 'subject').flatMap((own) => groupsInOrder(own, 'family'))
  return strata.flatMap((stratum) => {
    reached += stratum.length
    const quota = Math.round(reached * share) - doubled
    doubled += quota
    const lacking = quota - countWhere(stratum, (one) => staffOf(one) > 1)
    const single = stratum.filter((one) => staffOf(one) < 2)
    const drawn = new Set(shuffled(single, random).slice(0, Math.max(lacking, 0)))
    const wanted: Candidate[] = []
    for (const candidate of stratum) {
      const missing = (drawn.has(candidate) ? 2 : 1) - staffOf(candidate)
      if (missing > 0 || candidate.vacated?.isOpen || wantsAnotherLook(candidate))
        wanted.push(candidate)
      if (missing > 1) wanted.push(candidate)
    }
    return wanted
  })
}

function groupsInOrder(candidates: Candidate[], by: 'subject' | 'family') {
  return [...groupBy(candidates, (candidate) => candidate[by])]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, group]) => group)
}

/** The committee has asked for one more scoring of it, and nobody has that in hand. */
function wantsAnotherLook({ response, reviewers }: Candidate) {
  return awaitsReview(response) && reviewers.length === reviewsOf(response).length
}

export function disputed(benchmark: Benchmark, all: Candidate[]): Candidate[] {
  return all.filter(
    (candidate) =>
      isDisputed(packOf(benchmark, candidate.entry), candidate) &&
      !candidate.assignments.some(({ task }) => task === 'arbitrate'),
  )
}

/**
 * Responses with a settled scoring, taken in turn from each verdict and from the critical fails.
 * Those of an earlier set come first, so that every new reviewer meets the same ones.
 */
export function calibrationSet(
  benchmark: Benchmark,
  all: Candidate[],
  random: Random,
): Candidate[] {
  const settled = shuffled(all, random).flatMap((candidate) => {
    const kind = settlementOf(packOf(benchmark, candidate.entry), candidate)
    return kind && kind !== 'disputed' ? { candidate, kind } : []
  })
  const isUsed = ({ assignments }: Candidate) =>
    assignments.some(({ task }) => task === 'calibrate')
  return [...groupBy(settled, ({ kind }) => kind).values()]
    .flatMap((group) =>
      group
        .map(({ candidate }, turn) => ({ candidate, turn: isUsed(candidate) ? -1 : turn }))
        .filter(({ turn }) => turn < CALIBRATION_SIZE),
    )
    .sort((a, b) => a.turn - b.turn)
    .slice(0, CALIBRATION_SIZE)
    .map(({ candidate }) => candidate)
}
