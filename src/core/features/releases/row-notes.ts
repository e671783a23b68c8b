import type { Secrets } from '#core/features/anonymize/leaks/secrets'
import { timestamp } from '#core/lib/clock'
import { portableName } from '#core/lib/formats/files'
import { Refusal } from '#core/lib/text/problem'
import { byPerson } from '#core/model/merge'
import { defineTopic } from '#core/model/notes'
import { RowNote } from '#core/model/published-board.schema'
import type { PublicKey, SecretKey } from '#core/model/signing-keys.schema'
import type { Published } from './plan'
import { canonicalJson, sha256Of, wellFormed } from './signing/canonical'
import { claimsOf, isSignedBy, signDetached } from './signing/signature'
import { notePhrases as phrases } from './site/site.phrases'

export const ROW_NOTE = defineTopic('row_note', RowNote, byPerson)

/** Beside the releases, since none of them can be added to. */
export const NOTES_FOLDER = 'notes'

export interface NoteDraft {
  kind: RowNote['payload']['row_note']
  subject: string
  /** Needed where the release has several of that model. */
  subjectVersion?: string
  reason: string
}

export function notePath({ payload }: RowNote): string {
  const name = [
    payload.release.release,
    payload.subject,
    sha256Of(canonicalJson(payload)).slice(0, 8),
  ].join('__')
  return `${NOTES_FOLDER}/${portableName(name)}.json`
}

/** The reason is published as typed, so it passes the gate that a waiver's does. */
export async function signRowNote(
  { statement, payloadSha256 }: Published,
  { kind, subject, subjectVersion, reason }: NoteDraft,
  secret: SecretKey,
  secrets: Secrets,
): Promise<RowNote> {
  const { release } = statement
  const rows = statement.results.filter(
    (row) =>
      row.subject === subject && (subjectVersion ?? row.subject_version) === row.subject_version,
  )
  const [row] = rows
  if (!row) throw new Refusal(phrases.noRow, { release, subject })
  if (rows.length > 1)
    throw new Refusal(phrases.whichVersion, {
      subject,
      versions: rows.map((one) => one.subject_version).join(', '),
    })
  if (!reason.trim()) throw new Refusal(phrases.noReason)
  await refuseIfLeaking(reason, secrets)
  const payload = wellFormed<RowNote['payload']>({
    ...{ format: 1, row_note: kind, release: { release, payload_sha256: payloadSha256 } },
    ...{ subject, subject_version: row.subject_version, at: timestamp(), reason: reason.trim() },
  })
  return { payload, signature: await signDetached(canonicalJson(payload), secret) }
}

/** The word lists load only when somebody has typed something. */
export async function refuseIfLeaking(text: string, secrets: Secrets): Promise<void> {
  const { leaksInTyped } = await import('./typed-leaks')
  const [leak] = leaksInTyped(
    text,
    'reason',
    secrets,
    secrets.released.map(({ document }) => document),
  )
  if (leak) throw new Refusal(leak)
}

/** A test key's note holds only on a test release. */
export async function isGenuine(
  { payload, signature }: RowNote,
  keys: PublicKey[],
  isTest: boolean,
): Promise<boolean> {
  const key = keys.find(({ kid }) => kid === claimsOf(signature).kid)
  return !!key && (isTest || !key.test) && isSignedBy(canonicalJson(payload), signature, key)
}
