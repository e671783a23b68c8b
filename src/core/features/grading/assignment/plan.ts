import { blindTest, isNew } from '#core/features/grading/withheld'
import type { Assignment, Task } from '#core/journal/assignment.schema'
import { lastTaskOf } from '#core/journal/assignments'
import type { Ledger } from '#core/journal/ledger'
import { LINK } from '#core/journal/links'
import { membersOf, presentMembers } from '#core/journal/members'
import type { Viewer } from '#core/journal/remembered'
import { countBy, groupBy } from '#core/lib/collections'
import { seededRandom } from '#core/lib/stats/random'
import { compareText } from '#core/lib/text/fold'
import { withExamples, type Benchmark } from '#core/model/benchmark'
import { hasSeenScorings } from '#core/model/review-notes'
import type { Placed } from '#core/scoring/counted'
import { isCritical } from '#core/scoring/examples'
import { exposureOf } from '../exposure'
import { reviewsOf, workOf } from '../work'
import { fillSeats, type Seat } from './balance'
import { eligibility } from './eligibility'
import { Handover } from './handover'
import {
  calibrationSet,
  candidatesIn,
  disputed,
  reviewsWanted,
  withStaleReviews,
  type Candidate,
} from './wanted'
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

type CaseSeat = Seat & { caseId: string; earlier: number }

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

  const blindAmong = blindMembers(benchmark, ledger)
  function blindFirst(able: string[], candidate: Candidate, places: number) {
    const blind = blindAmong(able, candidate)
    return blind.length < places ? able : blind
  }
  const handover = new Handover(benchmark, ledger)
  const { candidates, returned } = withStaleReviews(
    task === 'review' ? all : [],
    handover,
    request.members,
  )
  const wanted =
    task === 'review'
      ? reviewsWanted(candidates, request.secondShare, random)
      : disputed(benchmark, all)
  const places = countBy(wanted, (candidate) => candidate)
  const seats = wanted.map((candidate) => ({
    responseKey: candidate.response.key,
    group: candidate.subject,
    candidates:
      task === 'review'
        ? blindFirst(ableFor(candidate), candidate, places.get(candidate) ?? 1)
        : ableFor(candidate),
    earlier: task === 'review' ? candidate.reviewers.length : 0,
    caseId: candidate.entry.document.case_id,
  }))
  const waiting = workloads(benchmark, ledger).map((load) => [load.member, load.waiting] as const)
  const holders = fillSeats(seats, new Map(waiting), random)
  const filled = countBy(holders.keys(), ({ responseKey }) => responseKey)
  const empty = seats.filter((seat) => !holders.has(seat))
  const given = firstOfEach(holders, request.most)
  return {
    assignments: [
      ...returned,
      ...given.map(([{ responseKey, earlier }, member]) => ({
        responseKey,
        member,
        task,
        of: earlier + (filled.get(responseKey) ?? 1),
      })),
    ],
    unfilled: [...countBy(empty, ({ caseId }) => caseId)]
      .map(([caseId, count]) => ({ caseId, count }))
      .sort((a, b) => compareText(a.caseId, b.caseId)),
    withoutGold,
  }
}

/** One more review of each of these responses or examples, by someone who can give it blind if there is one. */
export function planReviewsOf(
  benchmark: Benchmark,
  ledger: Ledger,
  keys: string[],
  /** `asker` is given one only if nobody else can take it, since a task hides its case from them. */
  { mustBeBlind, asker }: { mustBeBlind?: boolean; asker?: string } = {},
): { assignments: Assignment[]; unfilled: number } {
  const task = 'review'
  const ableFor = ableMembers(benchmark, ledger, { task, members: presentMembers(ledger) })
  const blindAmong = blindMembers(benchmark, ledger)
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
      // Anyone's second word confirms a critical fail, but only a blind review is a yardstick.
      const isConfirming = reviewsOf(response).some(({ form }) =>
        isCritical({ fails: form.automatic_fails_triggered }),
      )
      const blind = blindAmong(able, candidate)
      const fit = blind.length || (mustBeBlind && !isConfirming) ? blind : able
      const others = fit.filter((id) => id !== asker)
      return {
        responseKey: response.key,
        group: subject,
        of: candidate.reviewers.length + 1,
        candidates: others.length ? others : fit,
      }
    })
  const waiting = workloads(benchmark, ledger).map((load) => [load.member, load.waiting] as const)
  const holders = fillSeats(seats, new Map(waiting), seededRandom(1))
  const assignments = [...holders].map(([{ responseKey, of }, member]): Assignment => ({
    responseKey,
    of,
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

/** Those whose review would count as a blind one. */
function blindMembers(benchmark: Benchmark, ledger: Ledger) {
  const viewers = new Map(membersOf(ledger).map((member) => [member.id, { member, ledger }]))
  const remote = [...viewers].filter(([id]) => ledger.get(LINK, id)?.asCommittee)
  const withheld = new Map(remote.map(([id, viewer]) => [id, blindTest(benchmark, viewer)]))
  return (ids: string[], placed: Placed) =>
    ids.filter((id) => {
      const viewer = viewers.get(id) as Viewer
      // A remote member of the committee is sent a new response's scorings once it has its reviews.
      const wasSent = withheld.get(id)?.(placed) === false && isNew(ledger, placed.response)
      return !wasSent && !exposureOf(placed.response, viewer).includes('access')
    })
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
      // A laptop that has not been told the model cannot rule out a conflict with its maker.
      .filter(
        ({ conflicts }) => response.provenance || response.example || !conflicts?.makers.length,
      )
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
