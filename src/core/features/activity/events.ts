import type { Static, TSchema } from 'typebox'
import { EVIDENCE, EVIDENCE_FILE } from '#core/features/evidence/evidence'
import { LOG_LAYOUT } from '#core/features/evidence/log-layouts'
import { FEEDBACK_READ } from '#core/features/grading/feedback'
import { isOwnScoringKey } from '#core/features/packets/selection'
import { MODEL_ATTEMPT, MODEL_CONSENT, MODEL_KEY, MODEL_RUN } from '#core/features/judges/kinds'
import { ASSIGNMENT } from '#core/journal/assignments'
import { CLEARED_WORD } from '#core/journal/cleared-words'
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
import { LINK, RECEIVED, RECIPIENTS, REPLY_KEY, SECRET_KEYS, SENT } from '#core/journal/links'
import { LOOK } from '#core/journal/looks'
import { MEMBER } from '#core/journal/members'
import type { JournalRecord, Kind } from '#core/journal/record'
import { RELEASE, SIGNING_KEY } from '#core/journal/releases'
import { countBy, countWhere } from '#core/lib/collections'
import { ARBITER_SUFFIX } from '#core/model/rulings'
import type { Action, Area } from './actions'
import { onResponse, type ActivityEvent } from './activity-event'
import { DEED } from '#core/journal/deeds'
import { noteEvent } from './note-events'

type Reader<Body = unknown> = (
  record: JournalRecord<Body>,
  ledger: Ledger,
) => ActivityEvent | undefined

function reader<Schema extends TSchema>(kind: Kind<Schema>, read: Reader<Static<Schema>>) {
  return [kind.name, read as Reader] as const
}

const just = (action: Action) => () => ({ action })

const withPeer =
  (action: Action): Reader =>
  ({ key }, ledger) => ({
    action,
    name: ledger
      .all(LINK)
      .find(([peer]) => ledger.history(LINK, peer).some(({ body }) => body?.pairing === key))?.[0],
  })

function scoringAction(
  { key, parents, body }: JournalRecord<Static<typeof SCORING.schema>>,
  ledger: Ledger,
): Action {
  const isRuling = key.endsWith(ARBITER_SUFFIX)
  if (!parents.length) return isRuling ? 'arbitrated' : 'scored'
  const earlier = ledger.history(SCORING, key).find(({ id }) => parents.includes(id))?.body
  const isOnNewGold = !!earlier?.usedGold && earlier.usedGold !== body?.usedGold
  if (isRuling) return isOnNewGold ? 'arbitrated' : 'rulingAmended'
  return isOnNewGold ? 'rechecked' : 'amended'
}

const READERS = new Map([
  reader(CASE, ({ key, body, parents }, ledger) => {
    const followsRemoval = () =>
      ledger.history(CASE, key).some(({ id, body }) => !body && parents.includes(id))
    if (!body) return { action: 'caseRemoved', caseKey: key }
    if (!parents.length) return { action: 'caseCreated', caseKey: key }
    return { action: followsRemoval() ? 'caseRestored' : 'caseEdited', caseKey: key }
  }),
  reader(SCORING, (record, ledger) => ({
    action: scoringAction(record, ledger),
    ...onResponse(ledger, (record.body ?? ledger.last(SCORING, record.key))?.responseKey),
  })),
  reader(RESPONSE, ({ body }) => ({
    action: 'exampleWritten',
    caseKey: body?.caseKey,
    onResponse: true,
  })),
  reader(NOTE, noteEvent),
  reader(DEED, ({ body }) => body ?? undefined),
  reader(FEEDBACK_READ, () => undefined),
  reader(CLEARED_WORD, just('glossaryChanged')),
  reader(EVIDENCE, ({ key }, ledger) => ({
    action: 'evidenceChanged',
    caseKey: ledger.last(EVIDENCE, key)?.caseKey,
  })),
  reader(EVIDENCE_FILE, () => undefined),
  reader(LOG_LAYOUT, just('logLayoutKept')),
  reader(MEMBER, ({ key, body, parents }) => {
    if (!body || body.removed) return { action: 'memberRemoved', name: key }
    return { action: parents.length ? 'memberChanged' : 'memberAdded', name: key }
  }),
  reader(ASSIGNMENT, (record, ledger) => {
    const assignment = record.body ?? ledger.last(ASSIGNMENT, record.key)
    return {
      action: record.body ? 'assigned' : 'unassigned',
      name: assignment?.member,
      ...onResponse(ledger, assignment?.responseKey),
    }
  }),
  reader(GOLD_REVIEW, ({ key, body }) => ({
    action: body ? 'caseAssigned' : 'caseUnassigned',
    caseKey: key,
  })),
  reader(LINK, ({ key, body }) => {
    if (body?.confirmed) return { action: 'paired', name: key }
    return body && !body.peer ? { action: 'invited', name: key } : undefined
  }),
  reader(SECRET_KEYS, () => undefined),
  reader(REPLY_KEY, () => undefined),
  reader(RECIPIENTS, () => undefined),
  reader(LOOK, just('looked')),
  reader(SENT, (record, ledger) =>
    record.body?.restored ? undefined : withPeer('packetWritten')(record, ledger),
  ),
  reader(RECEIVED, withPeer('packetTaken')),
  reader(MODEL_RUN, ({ parents }) => ({ action: parents.length ? 'runChanged' : 'runStarted' })),
  // A call is written twice: as it goes, and as it ends.
  reader(MODEL_ATTEMPT, ({ parents }) => (parents.length ? undefined : { action: 'modelsCalled' })),
  reader(MODEL_CONSENT, ({ key, body }) => ({
    action: body ? 'consented' : 'consentWithdrawn',
    name: key,
  })),
  reader(MODEL_KEY, just('apiKeyChanged')),
  reader(SUBJECT, just('registryChanged')),
  reader(JUDGE, just('registryChanged')),
  reader(ATTACHMENT, just('registryChanged')),
  reader(RELEASE, ({ body }) => ({ action: 'released', name: body?.statement.release })),
  reader(SIGNING_KEY, just('signingKeyChanged')),
  reader(EDITION, ({ key, body }) => ({
    action: 'editionChanged',
    name: body ? `${key} (${body.pack.id})` : key,
  })),
  reader(PACK, ({ body, parents }) =>
    parents.length ? { action: 'rubricAdopted', name: body?.id } : { action: 'founded' },
  ),
])

/** These speak for their whole commit: its other records are what they produced. */
const LEADING = [RELEASE, MODEL_ATTEMPT, MODEL_RUN].map(({ name }) => name)
/** These are told even when they come with an import. */
const BESIDE_IMPORT = [PACK, MEMBER].map(({ name }) => name)

function isOthersScoring({ kind, key, author }: JournalRecord) {
  return kind === SCORING.name && !isOwnScoringKey(key, { id: author })
}

function exampleIn({ kind, body }: JournalRecord) {
  return kind === RESPONSE.name
    ? (body as Static<typeof RESPONSE.schema> | null)?.example
    : undefined
}

/** Nearly every commit is a model's reply or a member's scoring. A filter passes over those at a glance. */
export function routineAreaOf(records: JournalRecord[]): Area | undefined {
  const [first] = records
  if (records.length === 1 && first?.kind === SCORING.name && !isOthersScoring(first))
    return 'grading'
  return records.length < 4 && records.some(({ kind }) => kind === MODEL_ATTEMPT.name)
    ? 'judges'
    : undefined
}

/** What one commit did. */
export function eventsOf(records: JournalRecord[], ledger: Ledger): ActivityEvent[] {
  const eventOf = (record: JournalRecord) =>
    (READERS.get(record.kind) ?? just('other'))(record, ledger) ?? []
  if (routineAreaOf(records) === 'grading') return records.flatMap(eventOf)

  const counts = countBy(records, ({ kind }) => kind)
  const read = (kinds?: string[]) =>
    records.filter(({ kind }) => kinds?.includes(kind) ?? true).flatMap(eventOf)

  // A new edition may start with its first case, or with copies of all those of the last.
  if (counts.has(DEED.name))
    return read(counts.get(CASE.name) === 1 ? [DEED.name, CASE.name] : [DEED.name])

  const leading = LEADING.find((kind) => counts.has(kind))
  if (leading) return read([leading])

  if (records.every((record) => exampleIn(record)?.author === record.author))
    return read().slice(0, 1)
  // A ruling on the panel, or on an appeal, is saved with the scoring that it corrects.
  const rulings = counts.has(NOTE.name) && records.length === 2 ? read([NOTE.name]) : []
  if (rulings.some(({ action }) => action === 'ruledOnPanel' || action === 'appealDecided'))
    return rulings

  const [cases = 0, responses = 0, scorings = 0] = [CASE, RESPONSE, SCORING].map(({ name }) =>
    counts.get(name),
  )
  // By hand, a member saves one case, or one scoring of their own, at a time.
  if (!responses && cases + scorings <= 1 && !records.some(isOthersScoring)) return read()
  const beside = BESIDE_IMPORT.some((kind) => counts.has(kind)) ? read(BESIDE_IMPORT) : []
  return [
    {
      action: 'imported',
      tally: { cases, responses: responses - countWhere(records, exampleIn), scorings },
    },
    ...beside,
  ]
}
