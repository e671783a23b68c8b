import { groupBy } from '#core/lib/collections'
import { highest } from '#core/model/merge'
import { Assignment, type Task } from './assignment.schema'
import type { Ledger } from './ledger'
import { change, defineKind, type Change } from './record'

/** A task outlives its withdrawal elsewhere, and a blind one wins: either keeps the member blind. */
export const ASSIGNMENT = defineKind(
  'assignment',
  Assignment,
  highest(({ task }) => Number(task !== 'arbitrate')),
)

/** One key per member and response, so that nobody both reviews and arbitrates it. */
export function assignmentKey(responseKey: string, member: string): string {
  return `${responseKey}/${member}`
}

export function assign(assignment: Assignment): Change {
  return change(ASSIGNMENT, assignmentKey(assignment.responseKey, assignment.member), assignment)
}

export function withdraw({ responseKey, member }: Assignment): Change {
  return change(ASSIGNMENT, assignmentKey(responseKey, member), null)
}

export function assignmentsOf(ledger: Ledger): Assignment[] {
  return ledger.all(ASSIGNMENT).map(([, assignment]) => assignment)
}

const grouped = new WeakMap<Ledger, { count: number; byResponse: Map<string, Assignment[]> }>()

/** The same map until an assignment changes, so never change it. */
export function assignmentsByResponse(ledger: Ledger): Map<string, Assignment[]> {
  const count = ledger.countOf(ASSIGNMENT)
  const known = grouped.get(ledger)
  if (known?.count === count) return known.byResponse
  const byResponse = groupBy(assignmentsOf(ledger), ({ responseKey }) => responseKey)
  grouped.set(ledger, { count, byResponse })
  return byResponse
}

export function taskOf(ledger: Ledger, responseKey: string, member: string): Task | undefined {
  return ledger.get(ASSIGNMENT, assignmentKey(responseKey, member))?.task
}

/** Whether a member was ever sent the reviews of a response, to settle them. */
export function wasArbiter(ledger: Ledger, responseKey: string, member: string): boolean {
  const revisions = ledger.history(ASSIGNMENT, assignmentKey(responseKey, member))
  return revisions.some(({ body }) => body?.task === 'arbitrate')
}

/** The same, even if it was withdrawn since: the member may have done the work meanwhile. */
export function lastTaskOf(ledger: Ledger, responseKey: string, member: string): Task | undefined {
  return ledger.last(ASSIGNMENT, assignmentKey(responseKey, member))?.task
}
