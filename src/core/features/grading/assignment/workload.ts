import type { Assignment } from '#core/journal/assignment.schema'
import { assignmentsOf } from '#core/journal/assignments'
import type { Ledger } from '#core/journal/ledger'
import { hasRole, membersOf } from '#core/journal/members'
import { countWhere, groupBy, oncePerObject } from '#core/lib/collections'
import type { Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import type { Member } from '#core/model/member.schema'
import type { Placed } from '#core/scoring/counted'
import { isOutstanding, placedWork, workOf } from '../work'
import { conflictTest } from './eligibility'

export interface Workload {
  member: string
  done: number
  waiting: number
}

export type Duty = Placed & Assignment & { done: boolean; waiting: boolean }

export const responsesByKey = oncePerObject(
  ({ cases }: Benchmark) =>
    new Map(placedWork(cases).map((placed) => [placed.response.key, placed])),
)

/** Every assignment with its response. An arbitration that others settled is neither state. */
export function dutiesOf(benchmark: Benchmark, ledger: Ledger): Duty[] {
  const placings = responsesByKey(benchmark)
  const duties: Duty[] = []
  for (const assignment of assignmentsOf(ledger)) {
    const placed = placings.get(assignment.responseKey)
    if (!placed) continue
    const { responseKey, member, task } = assignment
    const { entry, response } = placed
    const waiting = isOutstanding(packOf(benchmark, placed.entry), placed, assignment)
    const done = !waiting && !!workOf(response, member, task)
    duties.push({ entry, response, responseKey, member, task, done, waiting })
  }
  return duties
}

export function workloads(benchmark: Benchmark, ledger: Ledger): Workload[] {
  return [...groupBy(dutiesOf(benchmark, ledger), ({ member }) => member)].map(([member, own]) => ({
    member,
    done: countWhere(own, ({ done }) => done),
    waiting: countWhere(own, ({ waiting }) => waiting),
  }))
}

/** The unfinished assignments that a member can no longer hold, once their record reads so. */
export function barredDuties(benchmark: Benchmark, ledger: Ledger, member: Member): Duty[] {
  const inConflict = conflictTest(benchmark)
  return dutiesOf(benchmark, ledger).filter(
    (duty) =>
      duty.member === member.id &&
      !duty.done &&
      (hasLeft(member) || inConflict(member, duty.entry, duty.response)),
  )
}

/** Those that another laptop assigned before it heard of a conflict of interest, or of a departure. */
export function lapsedDuties(benchmark: () => Benchmark, ledger: Ledger): Duty[] {
  const assigned = new Set(assignmentsOf(ledger).map(({ member }) => member))
  return membersOf(ledger)
    .filter((one) => assigned.has(one.id) && (one.conflicts || hasLeft(one)))
    .flatMap((member) => barredDuties(benchmark(), ledger, member))
}

const hasLeft = (member: Member) => !!member.removed || !hasRole(member, 'reviewer')
