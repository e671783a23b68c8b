import { EVIDENCE, EVIDENCE_FILE } from '#core/features/evidence/evidence'
import { PRACTICE } from '#core/features/grading/topics'
import { ASSIGNMENT } from '#core/journal/assignments'
import { CASE, NOTE, SCORING } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { RECEIVED } from '#core/journal/links'
import { hasRole, MEMBER } from '#core/journal/members'
import {
  change,
  isNewer,
  migrated,
  type Change,
  type JournalRecord,
  type Kind,
} from '#core/journal/record'
import { countBy, countWhere } from '#core/lib/collections'
import { conforms } from '#core/lib/schema/validate'
import { message, type Message, type Phrase } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { Member } from '#core/model/member.schema'
import { Admission } from './admission'
import { caseToReview, ownScoring, withWhatStayed } from './allowed-fields'
import { deskChanges } from './desk'
import { nearestAncestors, type CaseRecord } from './lineage'
import type { Packet } from './packet.schema'
import { packetPhrases, refusalPhrases } from './packets.phrases'
import type { Redaction } from './redaction'
import type { ScoringRecord } from './selection'

const TRAVELLING_KINDS: Kind[] = [CASE, SCORING, NOTE, EVIDENCE, EVIDENCE_FILE]

export interface Tally {
  tasks: number
  cases: number
  scorings: number
  notes: number
}

/** What taking in a packet comes to: first the records, then the changes. */
export interface Intake {
  records: JournalRecord[]
  changes: Change[]
  /** Against the newest packet that had come from this sender. */
  timing: 'newer' | 'repeated' | 'late'
  tally: Tally
  leftOut: Message[]
}

/** `sender` and `redaction` are absent for a packet from the committee. */
export function intakeOf(
  ledger: Ledger,
  benchmark: Benchmark,
  packet: Packet,
  sender?: Member,
  redaction?: Redaction,
): Intake {
  const admission = sender && new Admission(ledger, benchmark, sender)
  const records: JournalRecord[] = []
  const objections: Phrase[] = []
  if (packet.records.some(isNewer)) throw new Refusal(packetPhrases.newer)
  for (const { id, kind, key, parents, author, at, version, body } of packet.records) {
    if (ledger.has(id)) continue
    const record = migrated({ id, kind, key, parents, author, at, version, body })
    const objection = isWellFormed(record)
      ? admission?.objectionTo(record)
      : refusalPhrases.unusable
    if (objection) objections.push(objection)
    else records.push(settledIn(ledger, record, redaction))
  }

  const { address, serial, acknowledges, desk } = packet
  const newest = ledger.get(RECEIVED, address.pairing)?.serial ?? 0
  const timing = serial > newest ? 'newer' : serial === newest ? 'repeated' : 'late'
  const changes: Change[] = []
  if (timing === 'newer') {
    if (desk && !sender) changes.push(...deskChanges(ledger, address.to, desk))
    const recordIds = records.flatMap(({ id, author }) => (author === address.to ? id : []))
    changes.push(change(RECEIVED, address.pairing, { serial, acknowledges, recordIds }))
  }
  return {
    records,
    changes,
    timing,
    tally: {
      ...tallyOf(records),
      tasks: countWhere(changes, ({ kind, body }) => kind.name === ASSIGNMENT.name && body),
    },
    leftOut: [...countBy(objections, (reason) => reason)].map(([reason, count]) =>
      message(refusalPhrases.leftOut, { count, reason }),
    ),
  }
}

/** Counts things, however many revisions each has. */
export function tallyOf(records: JournalRecord[]): Tally {
  const count = ({ name }: Kind) =>
    new Set(records.flatMap(({ kind, key }) => (kind === name ? key : []))).size
  // A calibration scoring is stored as a note, but to its sender it is a scoring.
  const practised = new Set(
    records.flatMap(({ kind, key, body }) =>
      kind === NOTE.name && (body as { topic?: string } | null)?.topic === PRACTICE.name ? key : [],
    ),
  ).size
  return {
    tasks: 0,
    cases: count(CASE),
    scorings: count(SCORING) + practised,
    notes: count(NOTE) - practised + count(EVIDENCE),
  }
}

function isWellFormed({ kind, body }: JournalRecord) {
  const schema = TRAVELLING_KINDS.find(({ name }) => name === kind)?.schema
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
