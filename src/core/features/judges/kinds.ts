import type { Ledger } from '#core/journal/ledger'
import { defineKind, type JournalRecord } from '#core/journal/record'
import { highest, removalWins } from '#core/model/merge'
import { ApiKey, AttemptBody, Consent } from '#core/model/run.schema'

// None of these is part of a `Benchmark`, so no import, export or packet carries them.

export { MODEL_RUN } from '#core/journal/model-runs'
export const MODEL_ATTEMPT = defineKind(
  'model-attempt',
  AttemptBody,
  highest(({ attempt }) => Number(!attempt.failure)),
)
export const MODEL_CONSENT = defineKind('model-consent', Consent, removalWins())
export const MODEL_KEY = defineKind('model-key', ApiKey, removalWins())

export function secretIn({ kind, body }: JournalRecord): string | undefined {
  return kind === MODEL_KEY.name ? (body as { secret?: string } | null)?.secret : undefined
}

export function withoutSecret(record: JournalRecord): JournalRecord {
  return secretIn(record) ? { ...record, body: {} } : record
}

/** The ids of the records whose key has been forgotten or replaced. */
export function spentKeys(ledger: Ledger): string[] {
  const inUse = ledger.all(MODEL_KEY).flatMap(([name]) => ledger.heads(MODEL_KEY, name))
  return ledger
    .keysOf(MODEL_KEY)
    .flatMap((name) => ledger.history(MODEL_KEY, name))
    .flatMap((record) => (record.body && !inUse.includes(record) ? record.id : []))
}

/** For whatever copies a whole journal out or in: a key must not leave, nor consent arrive, in a file. */
export function withoutKeysOrConsent(records: Iterable<JournalRecord>): JournalRecord[] {
  return [...records].filter(({ kind }) => kind !== MODEL_KEY.name && kind !== MODEL_CONSENT.name)
}
