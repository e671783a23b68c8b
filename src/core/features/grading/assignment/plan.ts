import type { Assignment, Task } from '#core/journal/assignment.schema'
import { lastTaskOf } from '#core/journal/assignments'
import type { Ledger } from '#core/journal/ledger'
import { membersOf } from '#core/journal/members'
import { countBy, groupBy } from '#core/lib/collections'
import { seededRandom } from '#core/lib/stats/random'
import { compareText } from '#core/lib/text/fold'
import { withExamples, type Benchmark } from '#core/model/benchmark'
import type { Member } from '#core/model/member.schema'
import { hasSeenScorings } from '#core/model/review-notes'
import { isCritical } from '#core/scoring/examples'
import { exposureOf } from '../exposure'
import { reviewsOf, workOf } from '../work'
import { fillSeats, type Seat } from './balance'
import { eligibility } from './eligibility'
import { calibrationSet, candidatesIn, disputed, reviewsWanted, type Candidate } from './wanted'
import { workloads } from './workload'

export interface PlanRequest {
  task: Task
  version: string
  /** Who takes part. */
  members: string[]
  /** The share of responses that get a second reviewer, from 0 to 1. */
  secondShare: number
  /** No member gets more reviews or arbitrations than this. The rest wait for a later plan. */
  most?: number
  /** The same seed gives the same plan, so that what was previewed is what is assigned. */
  seed: number
}

export interface Plan {
  assignments: Assignment[]
  /** Places that no qualified member without a conflict can take, by case. */
  unfilled: { caseId: string; count: number }[]
  /** Cases whose responses cannot be scored yet. */
  withoutGold: string[]
}

type CaseSeat = Seat & { caseId: string }

/** What to assign so that a version has its reviewers or arbiters. Earlier work counts. */
export function planWork(benchmark: Benchmark, ledger: Ledger, request: PlanRequest): Plan {
  const { task } = request
  const random = seededRandom(request.seed)
  const cases = benchmark.cases.filter(
    ({ version, responses }) => version === request.version && responses.length,
  )
  const withoutGold = cases.flatMap(({ gold, document: { case_id } }) => (gold ? [] : case_id))
  const all = candidatesIn(benchmark, ledger, cases)
  const ableFor = ableMembers(benchmark, ledger, request)
  if (task === 'calibrate') {
    const assignments = calibrationSet(benchmark, all, random).flatMap((candidate) =>
      ableFor(candidate).map((member) => ({ responseKey: candidate.response.key, member, task })),
    )
    return { assignments, unfilled: [], withoutGold }
  }

  const wanted =
    task === 'review' ? reviewsWanted(all, request.secondShare, random) : disputed(benchmark, all)
  const seats = wanted.map((candidate) => ({
    responseKey: candidate.response.key,
    group: candidate.subject,
    candidates: ableFor(candidate),
    caseId: candidate.entry.document.case_id,
  }))
  const waiting = workloads(benchmark, ledger).map((load) => [load.member, load.waiting] as const)
  const holders = fillSeats(seats, new Map(waiting), random)
  const empty = seats.filter((seat) => !holders.has(seat))
  return {
    assignments: firstOfEach(holders, request.most).map(([{ responseKey }, member]) => ({
      responseKey,
      member,
      task,
    })),
    unfilled: [...countBy(empty, ({ caseId }) => caseId)]
      .map(([caseId, count]) => ({ caseId, count }))
      .sort((a, b) => compareText(a.caseId, b.caseId)),
    withoutGold,
  }
}

/** One more review of each of these responses or examples, by someone who can give it blind. */
export function planReviewsOf(
  benchmark: Benchmark,
  ledger: Ledger,
  keys: string[],
): { assignments: Assignment[]; unfilled: number } {
  const task = 'review'
  const team = new Map(membersOf(ledger).map((member) => [member.id, member]))
  const ableFor = ableMembers(benchmark, ledger, { task, members: [...team.keys()] })
  const cases = benchmark.cases.map((entry) => ({ ...entry, responses: withExamples(entry) }))
  const wanted = new Set(keys)
  const seats = candidatesIn(benchmark, ledger, cases)
    .filter(
      ({ response, reviewers }) =>
        wanted.has(response.key) && reviewers.length === reviewsOf(response).length,
    )
    .map((candidate) => {
      const { response, subject } = candidate
      const able = ableFor(candidate).filter((id) => id !== response.example?.author)
      const isBlind = (id: string) =>
        !exposureOf(response, { member: team.get(id) as Member, ledger }).includes('access')
      // Anyone's second word confirms a critical fail, but only a blind review is a yardstick.
      const isConfirming = reviewsOf(response).some(({ form }) =>
        isCritical({ fails: form.automatic_fails_triggered }),
      )
      const blind = able.filter(isBlind)
      return {
        responseKey: response.key,
        group: subject,
        candidates: blind.length || !isConfirming ? blind : able,
      }
    })
  const waiting = workloads(benchmark, ledger).map((load) => [load.member, load.waiting] as const)
  const holders = fillSeats(seats, new Map(waiting), seededRandom(1))
  const assignments = [...holders].map(([{ responseKey }, member]): Assignment => ({
    responseKey,
    member,
    task,
  }))
  return { assignments, unfilled: seats.length - holders.size }
}

/**
 * Each member's first seats, case by case, since a case takes long to read. Within a case they go
 * by key, which is random, so the part of a case that someone gets says nothing of its models.
 */
function firstOfEach(holders: Map<CaseSeat, string>, most?: number) {
  if (most === undefined) return [...holders]
  const inOrder = [...holders].sort(
    ([a], [b]) => compareText(a.caseId, b.caseId) || compareText(a.responseKey, b.responseKey),
  )
  return [...groupBy(inOrder, ([, member]) => member).values()].flatMap((own) => own.slice(0, most))
}

/** Those who take part, are eligible, and come new to the response. */
function ableMembers(
  benchmark: Benchmark,
  ledger: Ledger,
  { task, members }: Pick<PlanRequest, 'task' | 'members'>,
) {
  const team = membersOf(ledger).filter(({ id }) => members.includes(id))
  const isEligible = eligibility(benchmark)
  return ({ entry, response, reviewers, assignments }: Candidate) =>
    team
      .filter((member) => isEligible(member, entry, response))
      .map(({ id }) => id)
      .filter(
        (id) =>
          !reviewers.includes(id) &&
          !assignments.some(({ member }) => member === id) &&
          // Someone whose other task here was withdrawn may have seen what this one must not.
          (lastTaskOf(ledger, response.key, id) ?? task) === task &&
          (task === 'arbitrate' ||
            !(hasSeenScorings(response, id) || workOf(response, id, 'arbitrate'))),
      )
}
