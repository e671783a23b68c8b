import { defineKind, type JournalRecord } from '#core/journal/record'
import { ApiKey, AttemptBody, Consent, ModelRun } from '#core/model/run.schema'

// None of these is part of a `Benchmark`, so no import, export or packet carries them.

export const MODEL_RUN = defineKind('model-run', ModelRun)
export const MODEL_ATTEMPT = defineKind('model-attempt', AttemptBody)
export const MODEL_CONSENT = defineKind('model-consent', Consent)
export const MODEL_KEY = defineKind('model-key', ApiKey)

/** For whatever copies a whole journal out or in: a key must not leave, nor consent arrive, in a file. */
export function withoutKeysOrConsent(records: Iterable<JournalRecord>): JournalRecord[] {
  return [...records].filter(({ kind }) => kind !== MODEL_KEY.name && kind !== MODEL_CONSENT.name)
}
