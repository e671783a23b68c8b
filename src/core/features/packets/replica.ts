import { DEED } from '#core/journal/deeds'
import { EVIDENCE, EVIDENCE_FILE } from '#core/features/evidence/evidence'
import { LOG_LAYOUT } from '#core/features/evidence/log-layouts'
import { FLAG, FLAG_ANSWER } from '#core/features/grading/topics'
import { blindTest, withheldFrom, withheldSubjects } from '#core/features/grading/withheld'
import { placedResponses } from '#core/features/grading/work'
import type { Assignment } from '#core/journal/assignment.schema'
import { ASSIGNMENT, taskOf } from '#core/journal/assignments'
import { CLEARED_WORD } from '#core/journal/cleared-words'
import { partsOf } from '#core/journal/doubles'
import { EDITION } from '#core/journal/editions'
import { GOLD_REVIEW } from '#core/journal/gold-reviews'
import {
  ATTACHMENT,
  CASE,
  JUDGE,
  NOTE,
  PACK,
  RESPONSE,
  SCORING,
  SUBJECT,
} from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { COMMITTEE, LINK, RECIPIENTS } from '#core/journal/links'
import { LOOK } from '#core/journal/looks'
import { MEMBER } from '#core/journal/members'
import { MODEL_RUN } from '#core/journal/model-runs'
import type { JournalRecord, Kind } from '#core/journal/record'
import { RELEASE, SIGNING_KEY } from '#core/journal/releases'
import type { Viewer } from '#core/journal/remembered'
import { countWhere } from '#core/lib/collections'
import type { Benchmark } from '#core/model/benchmark'
import type { Placed } from '#core/scoring/counted'
import { heldByPeer, receipt, timingOf } from './correspondence'
import { isWellFormed, leftOutFor, newRecordsIn, type Intake } from './intake'
import type { Packet } from './packet.schema'
import { refusalPhrases } from './packets.phrases'
import { isStandIn, standInsDue } from './stand-ins'
import { tallyOf } from './tally'

// A remote member of the committee holds the committee's records, less its secrets and what is
// withheld from them. Each end says which it has, and is sent the rest.

const SHARED: Kind[] = [
  ...[PACK, EDITION, CASE, RESPONSE, SCORING, NOTE, SUBJECT, JUDGE, ATTACHMENT, MODEL_RUN],
  ...[MEMBER, ASSIGNMENT, GOLD_REVIEW, LOOK, RELEASE, SIGNING_KEY, CLEARED_WORD],
  ...[EVIDENCE, EVIDENCE_FILE, LOG_LAYOUT, DEED],
]
/** Only the committee's own workspace writes these. */
const HANDED_DOWN: Kind[] = [LINK, RECIPIENTS]

/** Enough of a random id to tell it from the rest of a workspace's. */
export const markOf = ({ id }: JournalRecord): string => (isStandIn(id) ? id : id.slice(-17))

function sharedRecords(ledger: Ledger, kinds: Kind[]) {
  const names = new Set(kinds.map(({ name }) => name))
  const own = ledger.get(LINK, COMMITTEE)?.pairing
  const isOwnLink = ({ kind, key }: JournalRecord) =>
    (kind === LINK.name && key === COMMITTEE) || (kind === RECIPIENTS.name && key === own)
  return ledger.since(0).filter((record) => names.has(record.kind) && !isOwnLink(record))
}

export function marksIn(ledger: Ledger): string[] {
  return sharedRecords(ledger, [...SHARED, ...HANDED_DOWN]).map(markOf)
}

/** In a remote member's workspace: all that the committee should have. */
export function recordsForCommittee(ledger: Ledger): JournalRecord[] {
  return sharedRecords(ledger, SHARED)
    .filter(({ id }) => !isStandIn(id))
    .map((record) =>
      record.parents.some(isStandIn)
        ? { ...record, parents: record.parents.filter((id) => !isStandIn(id)) }
        : record,
    )
}

/** In the committee's workspace: all that one of its remote members may hold, less what they do. */
export function recordsForMember(
  benchmark: Benchmark,
  viewer: Viewer,
  held: Set<string>,
): JournalRecord[] {
  const { ledger, member } = viewer
  const [{ has }, isBlind] = [withheldFrom(benchmark, viewer), blindTest(benchmark, viewer)]
  const withheld = placedResponses(benchmark.cases).filter(has)
  const keysOf = ({ response }: Placed) => partsOf(response).map(({ key }) => key)
  const [unnamed, unscored] = [withheld, withheld.filter(isBlind)].map(
    (some) => new Set(some.flatMap(keysOf)),
  ) as [Set<string>, Set<string>]
  const names = [...withheldSubjects(benchmark, viewer)]
  const known = new Set(
    ledger
      .all(SUBJECT)
      .map(([id]) => id)
      .filter((id) => !names.includes(id)),
  )
  const namesOne = nameTest(names, known)

  function mayGo(record: JournalRecord) {
    const { kind, key, author } = record
    if (
      withheld.length === 0 ||
      [CASE, ASSIGNMENT, EVIDENCE_FILE].some(({ name }) => name === kind)
    )
      return true
    if (kind === RESPONSE.name) return !unnamed.has(key)
    if (kind === SCORING.name) {
      const { responseKey = '', byJudge } = ledger.last(SCORING, key) ?? {}
      if (!unnamed.has(responseKey) || author === member.id) return true
      return !byJudge && !unscored.has(responseKey) && !namesOne(record)
    }
    const { about = '', topic } = (kind === NOTE.name && ledger.last(NOTE, key)) || {}
    const isFlag =
      (topic === FLAG.name || topic === FLAG_ANSWER.name) && !taskOf(ledger, about, member.id)
    if (unscored.has(about) && author !== member.id && !isFlag) return false
    // The team's own records name makers, and must come whatever they say.
    return (
      kind === MEMBER.name ||
      kind === LINK.name ||
      kind === EDITION.name ||
      kind === PACK.name ||
      !namesOne(record)
    )
  }

  const isNeeded = (record: JournalRecord) => !held.has(markOf(record))
  const unsent = withheld.filter(({ response }) =>
    ledger.history(RESPONSE, response.key).every(isNeeded),
  )
  const standIns = standInsDue(benchmark, viewer, unsent, held)
  return [
    ...sharedRecords(ledger, [...SHARED, ...HANDED_DOWN])
      .filter(isNeeded)
      .filter(mayGo),
    ...standIns,
  ]
}

/** Whether a record gives one of `names`, other than as part of a `known` one. */
function nameTest(names: string[], known: Set<string>) {
  const longer = [...known].filter((id) => names.some((name) => id.includes(name)))
  return ({ key, body }: JournalRecord) => {
    const text = longer.reduce((left, id) => left.replaceAll(id, ''), key + JSON.stringify(body))
    return names.some((name) => text.includes(name))
  }
}

export function replicaIntake(ledger: Ledger, packet: Packet): Intake {
  const isForMember = packet.address.from === COMMITTEE
  const kinds = isForMember ? [...SHARED, ...HANDED_DOWN] : SHARED
  const arrived = newRecordsIn(ledger, packet)
  const isUsable = (record: JournalRecord) =>
    isWellFormed(record, kinds) && (isForMember ? record.key !== COMMITTEE : !isStandIn(record.id))
  const usable = arrived.filter(isUsable)
  const records = usable.flatMap((record) => {
    const kind: Kind | undefined = [RESPONSE, MEMBER].find(({ name }) => name === record.kind)
    const earlier = kind ? ledger.history(kind, record.key).map(({ id }) => id) : []
    if (isStandIn(record.id)) return earlier.every(isStandIn) ? record : []
    const replaces = record.parents.length === 0 ? earlier.filter(isStandIn) : []
    return replaces.length ? { ...record, parents: replaces } : record
  })

  const { pairing } = packet.address
  const timing = timingOf(ledger, pairing, packet)
  const [known, holds] = [
    heldByPeer(ledger, pairing),
    new Set(packet.holds ? packet.holds.split(' ') : []),
  ]
  const learnt = {
    gained: [...holds].filter((mark) => !known.has(mark)),
    lost: [...known].filter((mark) => !holds.has(mark)),
  }
  const isOwnTask = ({ kind, body }: JournalRecord) =>
    kind === ASSIGNMENT.name && (body as Assignment | null)?.member === packet.address.to
  return {
    records,
    changes: timing === 'newer' ? [receipt(ledger, pairing, packet, learnt)] : [],
    timing,
    tally: { ...tallyOf(records), tasks: countWhere(records, isOwnTask) },
    leftOut: leftOutFor(arrived.slice(usable.length).map(() => refusalPhrases.unusable)),
  }
}
