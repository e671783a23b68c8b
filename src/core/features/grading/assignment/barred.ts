import { assignmentsOf, withdraw } from '#core/journal/assignments'
import { giveForReview, GOLD_REVIEW, goldReviewerOf } from '#core/journal/gold-reviews'
import type { Ledger } from '#core/journal/ledger'
import { hasRole, isQualified, membersOf } from '#core/journal/members'
import type { Change } from '#core/journal/record'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import type { Member } from '#core/model/member.schema'
import { familyOf } from '#core/model/pack'
import { isApproved, reviewOf } from '#core/model/review'
import { conflictTest } from './eligibility'
import { dutiesOf, type Duty } from './workload'

/** Takes back the unfinished tasks that members can no longer hold, once their records read so. */
export function barredTasks(benchmark: Benchmark, ledger: Ledger, ...members: Member[]): Change[] {
  const inConflict = conflictTest(benchmark)
  const unfinished = dutiesOf(benchmark, ledger).filter(({ done }) => !done)
  return members.flatMap((member) => {
    const isOutside = (entry: BenchmarkCase) =>
      !isQualified(member, familyOf(packOf(benchmark, entry), entry.document.case_id) ?? '')
    // A reviewer's own laptop may hear of a task before it hears of the family that allows it.
    const isDecidedHere = ({ response }: Duty) => response.provenance ?? response.example
    const isBarred = (duty: Duty) =>
      hasLeft(member) ||
      inConflict(member, duty.entry, duty.response) ||
      (isDecidedHere(duty) && isOutside(duty.entry))
    const cases = benchmark.cases.filter(
      (entry) =>
        goldReviewerOf(ledger, entry.key) === member.id &&
        isOutside(entry) &&
        !isApproved(reviewOf(entry)),
    )
    return [
      ...unfinished.filter((duty) => duty.member === member.id && isBarred(duty)).map(withdraw),
      ...cases.map(({ key }) => giveForReview(key)),
    ]
  })
}

/** The same for those that another laptop gave out before it heard of the change. */
export function lapsedTasks(benchmark: () => Benchmark, ledger: Ledger): Change[] {
  const tasks = [...assignmentsOf(ledger), ...ledger.all(GOLD_REVIEW).map(([, review]) => review)]
  const busy = new Set(tasks.map(({ member }) => member))
  const limited = membersOf(ledger).filter(
    (one) => busy.has(one.id) && (one.conflicts || one.families || hasLeft(one)),
  )
  return limited.length ? barredTasks(benchmark(), ledger, ...limited) : []
}

const hasLeft = (member: Member) => !!member.removed || !hasRole(member, 'reviewer')
