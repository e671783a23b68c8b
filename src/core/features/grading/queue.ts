import type { Task } from '#core/journal/assignment.schema'
import { assignmentsByResponse } from '#core/journal/assignments'
import { frozenIn } from '#core/journal/frozen'
import { hasRole } from '#core/journal/members'
import { oncePerCase, oncePerSetting } from '#core/journal/remembered'
import { fingerprint } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import { withExamples, type Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { awaitsReview, hasSeenScorings } from '#core/model/review-notes'
import type { Placed } from '#core/scoring/counted'
import { eligibility } from './assignment/eligibility'
import { Handover } from './assignment/handover'
import type { Viewer } from './visibility'
import {
  isArbitrated,
  isDisputed,
  reviewsOf,
  splitsOnSafety,
  standingReviews,
  workOf,
} from './work'

/** Each response is scored by this many people before it leaves the open queue. */
export const REVIEWS_WANTED = 2

/** One response in one member's hands. */
export interface Duty {
  task: Task
  done: boolean
  /** It is pending because the gold has changed since they scored it. */
  recheck?: boolean
}

export interface QueueItem extends Duty {
  key: string
  caseKey: string
  caseId: string
}

export interface Duties {
  /** What the member has done with a response, or is asked to do. */
  of(placed: Placed): Duty | undefined
  /** Whether they may settle it: the one assigned, or else any third person on the committee. */
  maySettle(placed: Placed): boolean
  /** Whether it wants a review from nobody yet: a first, one asked for, or one in a stale one's place. */
  lacksReviewer(placed: Placed): boolean
}

export const dutiesOf = oncePerSetting((benchmark, { member, ledger }): Duties => {
  const assignments = assignmentsByResponse(ledger)
  const queueIsOpen = ![...assignments.values()].flat().some(({ task }) => task === 'review')
  const canBeScored = ({ entry }: Placed) => !!entry.gold
  const eligible = eligibility(benchmark)
  const handover = new Handover(benchmark, ledger)
  const isEligible = ({ entry, response }: Placed) => eligible(member, entry, response)
  const ownTask = ({ response }: Placed) =>
    assignments.get(response.key)?.find((assignment) => assignment.member === member.id)?.task

  function mayTake(placed: Placed) {
    const { response } = placed
    // Without provenance it came in a packet, whose assignment has since been withdrawn.
    if (!response.provenance) return false
    if (frozenIn(ledger, response.key)) return false
    const lacksOne = () =>
      standingReviews(placed).length < REVIEWS_WANTED && !isArbitrated(response)
    const wanted = awaitsReview(response)
      ? !hasSeenScorings(response, member.id)
      : queueIsOpen && (lacksOne() || handover.abandoned(placed).length > 0)
    return wanted && isEligible(placed)
  }

  function maySettle(placed: Placed) {
    const { response } = placed
    if (
      !canBeScored(placed) ||
      workOf(response, member.id, 'review') ||
      !isDisputed(packOf(benchmark, placed.entry), placed)
    )
      return false
    const own = ownTask(placed)
    if (own) return own === 'arbitrate'
    // One who has ruled on it already may have left, so a reopened dispute does not wait for them.
    const taken = assignments
      .get(response.key)
      ?.some(({ task, member }) => task === 'arbitrate' && !workOf(response, member, task))
    return !taken && hasRole(member, 'committee') && isEligible(placed)
  }

  function of(placed: Placed): Duty | undefined {
    if (!canBeScored(placed)) return undefined
    const isDone = (task: Task) => !!workOf(placed.response, member.id, task)
    const own = ownTask(placed)
    if (own === 'calibrate') return { task: own, done: isDone(own) }
    const done = (['review', 'arbitrate'] as const).find(isDone)
    if (done === 'review' && handover.isBackWith(placed, member.id))
      return { task: done, done: false, recheck: true }
    if (done) return { task: done, done: done === 'review' || !maySettle(placed) }
    if (own) return own === 'review' || maySettle(placed) ? { task: own, done: false } : undefined
    if (isDone('calibrate')) return { task: 'calibrate', done: true }
    return mayTake(placed) ? { task: 'review', done: false } : undefined
  }

  function lacksReviewer(placed: Placed) {
    const { entry, response } = placed
    if (!response.example && handover.abandoned(placed).length > 0) return true
    const isWanted =
      awaitsReview(response) || !(reviewsOf(response).length || isArbitrated(response))
    if (!entry.gold || response.example || !isWanted || frozenIn(ledger, response.key)) return false
    return !assignments
      .get(response.key)
      ?.some(({ task, member }) => task === 'review' && !workOf(response, member, task))
  }

  return { of, maySettle, lacksReviewer }
})

const ORDER: Task[] = ['calibrate', 'arbitrate', 'review']

/**
 * Calibration, then arbitration with safety first, then reviews, case by case. Within a case the
 * order is a hash of member and response: it is stable, and says nothing of who wrote what.
 */
export function queueOf(benchmark: Benchmark, viewer: Viewer): QueueItem[] {
  return benchmark.cases
    .flatMap(queuesByCase(benchmark, viewer))
    .sort((a, b) => a.urgency - b.urgency)
    .map(({ item }) => item)
}

const queuesByCase = oncePerCase((benchmark, viewer) => {
  const duties = dutiesOf(benchmark, viewer)
  return (entry) =>
    withExamples(entry)
      .flatMap((response) => {
        const duty = duties.of({ entry, response })
        if (!duty) return []
        return {
          item: { ...duty, key: response.key, caseKey: entry.key, caseId: entry.document.case_id },
          urgency:
            ORDER.indexOf(duty.task) -
            (duty.task === 'arbitrate' && splitsOnSafety({ entry, response }) ? 0.5 : 0),
          lot: fingerprint([viewer.member.id, response.key]),
        }
      })
      .sort((a, b) => compareText(a.lot, b.lot))
})
