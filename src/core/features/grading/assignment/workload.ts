import type { Assignment } from '#core/journal/assignment.schema'
import { assignmentsOf } from '#core/journal/assignments'
import type { Ledger } from '#core/journal/ledger'
import { MEMBER } from '#core/journal/members'
import { countWhere, groupBy, oncePerObject } from '#core/lib/collections'
import type { Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import type { Placed } from '#core/scoring/counted'
import { needsRecheck } from '../recheck'
import { isOutstanding, placedWork, workOf } from '../work'
import { eligibility } from './eligibility'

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

/**
 * Every assignment with its response. An arbitration that others settled is neither state, nor is
 * a stale review by someone who may review it no more.
 */
export function dutiesOf(benchmark: Benchmark, ledger: Ledger): Duty[] {
  const placings = responsesByKey(benchmark)
  const isEligible = eligibility(benchmark)
  const duties: Duty[] = []
  for (const assignment of assignmentsOf(ledger)) {
    const placed = placings.get(assignment.responseKey)
    if (!placed) continue
    const { responseKey, member, task } = assignment
    const { entry, response } = placed
    const isBack = task === 'review' && needsRecheck(ledger, placed, member)
    const holder = isBack && ledger.get(MEMBER, member)
    const waiting = holder
      ? isEligible(holder, entry, response)
      : isOutstanding(packOf(benchmark, entry), placed, assignment)
    const done = !waiting && !isBack && !!workOf(response, member, task)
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
