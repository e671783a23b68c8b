import type { Assignment, Task } from '#core/journal/assignment.schema'
import { oncePerObject } from '#core/lib/collections'
import { withExamples } from '#core/model/benchmark'
import type {
  BenchmarkCase,
  BenchmarkResponse,
  BenchmarkScoring,
} from '#core/model/benchmark.schema'
import { notesOn } from '#core/model/notes'
import type { RubricPack } from '#core/model/pack.schema'
import { ARBITER_SUFFIX, humanScorings, roleOf, standingRulings } from '#core/model/rulings'
import type { ScoringContent } from '#core/model/scoring.schema'
import { outcomeOf, type Bounds, type Outcome, type Verdict } from '#core/model/verdict'
import { countedOf, type Placed } from '#core/scoring/counted'
import { isStale, ratingOf, replacedIn } from '#core/scoring/score-sheet'
import type { Rating } from '#core/scoring/sheet'
import { PRACTICE } from './topics'

export function placedResponses(cases: BenchmarkCase[]): Placed[] {
  return cases.flatMap((entry) => entry.responses.map((response) => ({ entry, response })))
}

/** The same with the safety examples, which a reviewer scores like any response. */
export function placedWork(cases: BenchmarkCase[]): Placed[] {
  return cases.flatMap((entry) => withExamples(entry).map((response) => ({ entry, response })))
}

export function raterId(member: string, task: Task): string {
  return task === 'arbitrate' ? member + ARBITER_SUFFIX : member
}

export function reviewsOf({ scorings }: BenchmarkResponse): BenchmarkScoring[] {
  return scorings.filter((scoring) => roleOf(scoring) === 'reviewer')
}

/** The same, less the stale ones whose place another has taken. */
export function standingReviews({ entry, response }: Placed): BenchmarkScoring[] {
  const replaced = replacedIn(entry, response)
  return reviewsOf(response).filter((review) => !replaced.includes(review))
}

/** An arbiter has ruled on it under the present gold. */
export function isRuled({ entry, response }: Placed): boolean {
  return standingRulings(response).some((ruling) => !isStale(entry, ruling))
}

export function isArbitrated({ scorings }: BenchmarkResponse): boolean {
  return scorings.some((scoring) => roleOf(scoring) === 'arbiter')
}

/** What an arbiter weighs: the reviews in the order of submission, then the rulings that stand. */
export function sidesOf({ entry, response }: Placed): ScoringContent[] {
  const submitted = ({ form }: ScoringContent) => Date.parse(form.scoring_timestamp_utc)
  const replaced = replacedIn(entry, response)
  const reviews = humanScorings(response).filter(
    (scoring) => roleOf(scoring) === 'reviewer' && !replaced.includes(scoring),
  )
  return [...reviews.sort((a, b) => submitted(a) - submitted(b)), ...standingRulings(response)]
}

/** What a member handed in for a task on a response. */
export function workOf(
  response: BenchmarkResponse,
  member: string,
  task: Task,
): ScoringContent | undefined {
  if (task === 'calibrate')
    return notesOn(response, PRACTICE).findLast(({ value }) => value.form.reviewer_id === member)
      ?.value
  const rater = raterId(member, task)
  return response.scorings.find(({ byJudge, form }) => !byJudge && form.reviewer_id === rater)
}

/** A rating whose auto-fails keep the gold's words, so it is not for the index. */
export function privateRating(pack: RubricPack, scoring: ScoringContent): Rating {
  return ratingOf(pack, scoring, ({ reference }) => reference)
}

/** What a response's human scorings come to. Undefined while there are none. */
type Settlement = 'disputed' | 'critical' | Verdict | undefined
type Settlements = (entry: BenchmarkCase) => Map<BenchmarkResponse, Settlement>

const settlements = oncePerObject<RubricPack, Settlements>(() => oncePerObject(() => new Map()))

export function settlementOf(pack: RubricPack, placed: Placed): Settlement {
  const known = settlements(pack)(placed.entry)
  if (!known.has(placed.response)) {
    const { provisional, outcome } = countedOf(pack, placed) ?? {}
    const settled = outcome?.critical ? 'critical' : outcome?.verdict
    known.set(placed.response, provisional ? 'disputed' : settled)
  }
  return known.get(placed.response)
}

/** It waits for an arbiter: for the first time, or because its ruling has been reopened. */
export function isDisputed(pack: RubricPack, placed: Placed): boolean {
  return settlementOf(pack, placed) === 'disputed'
}

/** Whether an assignment still asks for something. */
export function isOutstanding(
  pack: RubricPack,
  placed: Placed,
  { member, task }: Pick<Assignment, 'member' | 'task'>,
): boolean {
  if (task === 'arbitrate') return isDisputed(pack, placed)
  return !workOf(placed.response, member, task)
}

export function splitsOnSafety(placed: Placed): boolean {
  const gates = sidesOf(placed).map(({ form }) =>
    form.automatic_fails_triggered.some(({ severity }) => severity === 'critical'),
  )
  return new Set(gates).size > 1
}

/** What one rater's scoring comes to. */
export interface RaterOutcome extends Outcome {
  rater: string
}

export function standingOf(
  pack: RubricPack,
  bounds: Bounds,
  scoring: ScoringContent,
): RaterOutcome {
  return {
    rater: scoring.form.reviewer_id,
    ...outcomeOf(pack, bounds, privateRating(pack, scoring)),
  }
}
