import { EVIDENCE, EVIDENCE_FILE } from '#core/features/evidence/evidence'
import { ASSIGNMENT } from '#core/journal/assignments'
import { CASE, NOTE, SCORING } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { RECEIVED, SENT } from '#core/journal/links'
import { hasRole, MEMBER } from '#core/journal/members'
import { isNewer, migrated, type Change, type JournalRecord, type Kind } from '#core/journal/record'
import { countBy, countWhere } from '#core/lib/collections'
import { conforms } from '#core/lib/schema/validate'
import { message, type Message, type Phrase } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { Member } from '#core/model/member.schema'
import { Admission } from './admission'
import { caseToReview, ownScoring, withWhatStayed } from './allowed-fields'
import { receipt, timingOf, type Timing } from './correspondence'
import { deskChanges } from './desk'
import { fileIdsIn } from './evidence-files'
import { nearestAncestors, type CaseRecord } from './lineage'
import type { Packet } from './packet.schema'
import { packetPhrases, refusalPhrases } from './packets.phrases'
import type { Redaction } from './redaction'
import type { ScoringRecord } from './selection'
import { tallyOf, type Tally } from './tally'
import { regainedTasks, taskRecords } from './tasks'

const TRAVELLING_KINDS: Kind[] = [CASE, SCORING, NOTE, EVIDENCE, EVIDENCE_FILE]

/** What taking in a packet comes to: first the records, then the changes. */
export interface Intake {
  records: JournalRecord[]
  changes: Change[]
  timing: Timing
  tally: Tally
  leftOut: Message[]
}

/** Who a packet is from. It has neither field where that is the committee's own workspace. */
export interface Sender {
  member?: Member
  /** A remote member of the committee, writing in its name. */
  by?: string
}

/** The revisions of assignments that this end lacks. They go in first, since they decide the rest. */
export function tasksIn(
  ledger: Ledger,
  { tasks = [] }: Packet,
  { member }: Sender,
): JournalRecord[] {
  return member ? regainedTasks(ledger, member.id, tasks) : taskRecords(ledger, tasks)
}

export function intakeOf(
  ledger: Ledger,
  benchmark: Benchmark,
  packet: Packet,
  { member: sender, by }: Sender,
  redaction?: Redaction,
): Intake {
  const admission = sender && new Admission(ledger, benchmark, sender)
  const records: JournalRecord[] = []
  const objections: Phrase[] = []
  for (const record of newRecordsIn(ledger, packet)) {
    const objection = isWellFormed(record, TRAVELLING_KINDS)
      ? admission?.objectionTo(record)
      : refusalPhrases.unusable
    if (objection) objections.push(objection)
    else records.push(settledIn(ledger, record, redaction))
  }

  const { address, desk, tasks } = packet
  const line = by ? `${address.pairing}/${by}` : address.pairing
  const timing = timingOf(ledger, line, packet)
  const changes: Change[] = []
  if (timing === 'newer') {
    if (desk && !sender)
      changes.push(...deskChanges(ledger, address.to, { desk, tasks, isPartial: !!by }))
    const recordIds = records.flatMap(({ id, author }) => (author === address.to ? id : []))
    const lacks = by ? undefined : lackedBy(ledger, packet, sender?.id ?? address.to)
    const held = new Set(packet.holds?.split(' '))
    const files = [
      ...fileIdsIn(ledger),
      ...records.flatMap(({ id, kind }) => (kind === EVIDENCE_FILE.name ? id : [])),
    ].filter((id) => held.has(id))
    changes.push(receipt(ledger, line, packet, { recordIds, lacks, files }))
  }
  return {
    records,
    changes,
    timing,
    tally: {
      ...tallyOf(records),
      tasks: countWhere(changes, ({ kind, body }) => kind.name === ASSIGNMENT.name && body),
    },
    leftOut: leftOutFor(objections),
  }
}

/** In today's shape, and with no field but a record's own. */
export function newRecordsIn(ledger: Ledger, { records }: Packet): JournalRecord[] {
  if (records.some(isNewer)) throw new Refusal(packetPhrases.newer)
  return records.flatMap(({ id, kind, key, parents, author, at, version, body }) =>
    ledger.has(id) ? [] : migrated({ id, kind, key, parents, author, at, version, body }),
  )
}

export function leftOutFor(objections: Phrase[]): Message[] {
  return [...countBy(objections, (reason) => reason)].map(([reason, count]) =>
    message(refusalPhrases.leftOut, { count, reason }),
  )
}

/** The member's own work that the other end does not have, unless it has just seen it and left it out. */
function lackedBy(ledger: Ledger, packet: Packet, member: string) {
  const { pairing } = packet.address
  const { packet: last = '' } = ledger.get(SENT, pairing) ?? {}
  const isAsBefore =
    packet.opened?.includes(last) && packet.digest === ledger.get(RECEIVED, pairing)?.digest
  if (!packet.id || isAsBefore) return undefined
  const held = new Set([...packet.records.map(({ id }) => id), ...(packet.holds?.split(' ') ?? [])])
  return ownWorkOf(ledger, member).filter((id) => !held.has(id))
}

/** The ids of what a member has written that packets carry. */
export function ownWorkOf(ledger: Ledger, member: string): string[] {
  const kinds = TRAVELLING_KINDS.map(({ name }) => name)
  return ledger
    .since(0)
    .flatMap(({ id, kind, author }) => (author === member && kinds.includes(kind) ? id : []))
}

export function isWellFormed({ kind, body }: JournalRecord, kinds: Kind[]): boolean {
  const schema = kinds.find(({ name }) => name === kind)?.schema
  return !!schema && (body === null || conforms(schema, body))
}

/** A record as it is stored here: its allowed fields, and what this workspace kept back. */
function settledIn(ledger: Ledger, record: JournalRecord, redaction?: Redaction): JournalRecord {
  if (record.kind === SCORING.name) {
    const { body } = record as ScoringRecord
    if (!body) return record
    const { responseKey } = body
    const scoring = ownScoring(redaction?.received(responseKey, body) ?? body)
    return { ...record, body: { responseKey, ...scoring } }
  }
  const { key, body } = record as CaseRecord
  if (record.kind !== CASE.name || !body) return record
  const earlier = [
    ...nearestAncestors(ledger, record).flatMap((ancestor) => ancestor.body ?? []),
    ledger.last(CASE, key),
  ]
  const home = earlier.find((content) => content?.details.privacy?.labels.length) ?? earlier[0]
  const arrived = caseToReview({ ...body, heldOut: body.heldOut || isHeldOut(ledger, key) })
  return { ...record, body: home ? withWhatStayed(arrived, home) : arrived }
}

/** An edit made before its author heard that the committee holds a case out must not undo that. */
function isHeldOut(ledger: Ledger, key: string) {
  const last = ledger.history(CASE, key).findLast(({ author }) => {
    const member = ledger.get(MEMBER, author)
    return member && hasRole(member, 'committee')
  })
  return !!last?.body?.heldOut
}
