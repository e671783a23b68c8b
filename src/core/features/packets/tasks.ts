import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { TaskRevision, type Assignment } from '#core/journal/assignment.schema'
import { ASSIGNMENT, assignmentKey } from '#core/journal/assignments'
import type { Ledger } from '#core/journal/ledger'
import { COMMITTEE } from '#core/journal/links'
import { MEMBER } from '#core/journal/members'
import { defineKind, type JournalRecord } from '#core/journal/record'
import { timestamp } from '#core/lib/clock'
import { encodeText } from '#core/lib/text/decode'
import { highest } from '#core/model/merge'
import type { SentTask } from './packet.schema'

// A member gets every revision of their assignments, and merges them as the committee does. So a
// laptop that is behind takes no task away, and a committee that has lost some gets them back.

/** In a member's workspace, keyed by response. It merges as an assignment does. */
export const TASK = defineKind(
  'task',
  TaskRevision,
  highest(({ task }) => (task ? 1 + Number(task !== 'arbitrate') : 0)),
)

/** Tasks that were given together are often one model's, so their dates stay behind. */
export const NO_DATE = '2000-01-01T00:00:00.000Z'

/** Shows that the committee gave this task. Its key is an id that no packet for a member holds. */
function ticketOf(secret: string, { id, parents, responseKey, task }: Omit<SentTask, 'ticket'>) {
  const text = JSON.stringify([id, parents, responseKey, task])
  return bytesToHex(hmac(sha256, encodeText(secret), encodeText(text))).slice(0, 24)
}

const secretsOf = (ledger: Ledger, member: string) =>
  ledger.history(MEMBER, member).map(({ id }) => id)

export function assignmentRecords(ledger: Ledger, member: string): JournalRecord<Assignment>[] {
  const keys = ledger.keysOf(ASSIGNMENT).filter((key) => key.endsWith(assignmentKey('', member)))
  return keys.sort().flatMap((key) => ledger.history(ASSIGNMENT, key))
}

export function tasksFor(ledger: Ledger, member: string): SentTask[] {
  const [secret = ''] = secretsOf(ledger, member)
  return assignmentRecords(ledger, member).map(({ id, parents, key, body }) => {
    const sent = { id, parents, responseKey: key.slice(0, -member.length - 1), task: body?.task }
    return { ...sent, ticket: ticketOf(secret, sent) }
  })
}

/** At the member's end: those that are new to them. */
export function taskRecords(ledger: Ledger, tasks: SentTask[]): JournalRecord[] {
  return tasks.flatMap(({ id, parents, responseKey: key, task, ticket }) =>
    ledger.has(id)
      ? []
      : {
          id,
          kind: TASK.name,
          key,
          parents,
          author: COMMITTEE,
          at: NO_DATE,
          body: { task, ticket },
        },
  )
}

export function heldTasks(ledger: Ledger): SentTask[] {
  return ledger
    .keysOf(TASK)
    .flatMap((key) => ledger.history(TASK, key))
    .flatMap(({ id, parents, key, body }) =>
      body ? { id, parents, responseKey: key, ...body } : [],
    )
}

/** At the committee's end: the assignments that it gave this member, and no longer has. */
export function regainedTasks(ledger: Ledger, member: string, tasks: SentTask[]): JournalRecord[] {
  const secrets = secretsOf(ledger, member)
  const at = timestamp()
  return tasks
    .filter(
      (one) =>
        !ledger.has(one.id) && secrets.some((secret) => ticketOf(secret, one) === one.ticket),
    )
    .map(({ id, parents, responseKey, task }) => ({
      ...{ id, kind: ASSIGNMENT.name, key: assignmentKey(responseKey, member), parents },
      ...{ author: COMMITTEE, at, body: task ? { responseKey, member, task } : null },
    }))
}
