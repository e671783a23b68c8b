import { writeJson } from '#core/lib/formats/structured'
import type { OnProgress } from '#core/lib/progress'
import type { Problem } from '#core/lib/text/problem'
import type { GoldProof } from '#core/model/release.schema'
import type { SecretKey } from '#core/model/signing-keys.schema'
import type { Draft } from './draft'
import { entriesOf } from './edition'
import { scanForKey, scanForLeaks } from './leak-scan'
import { commitmentTo, proofOf } from './signing/commitment'
import { MANIFEST, signRelease, SUMS, type SignedRelease } from './signing/manifest'
import { leaksInTyped } from './typed-leaks'

export interface SealedRelease extends SignedRelease {
  /** Private: each is a gold. */
  proofs: GoldProof[]
}

const scanned = new WeakMap<Draft, Problem[]>()

/** Signing changes none of a draft's files, so the preview's scan of them stands. */
async function leaksInFiles(draft: Draft, onProgress?: OnProgress) {
  const { files, secrets, edition } = draft
  const leaks = scanned.get(draft) ?? (await scanForLeaks(files, secrets, edition.pack, onProgress))
  scanned.set(draft, leaks)
  return leaks
}

function leaksBeside({ secrets, edition }: Draft, path: string, text = '') {
  return scanForLeaks(new Map([[path, text]]), secrets, edition.pack)
}

function leaksInStatement({ statement, secrets, edition }: Draft): Problem[] {
  const published = edition.cases.map(({ text }) => text)
  const reasons = new Set(statement.waivers.map(({ reason }) => reason))
  return [
    ...[...reasons].flatMap((reason) => leaksInTyped(reason, 'reason', secrets, published)),
    ...leaksInTyped(statement.licence, 'licence', secrets, published),
  ].map((message) => ({ severity: 'error', message }))
}

/** What the last scan would find, before anyone signs. */
export async function leaksOf(draft: Draft, onProgress?: OnProgress): Promise<Problem[]> {
  return [
    ...leaksInStatement(draft),
    ...(await leaksInFiles(draft, onProgress)),
    ...(await leaksBeside(draft, MANIFEST, writeJson(draft.statement))),
  ]
}

/** Signs a draft and scans the finished bytes. With a leak it gives no release, and takes no waiver. */
export async function sealRelease(
  draft: Draft,
  secret: SecretKey,
  onProgress?: OnProgress,
): Promise<SealedRelease | { leaks: Problem[] }> {
  const { edition } = draft
  // A snapshot cites its edition, which holds the hashes.
  const entries = draft.statement.snapshot ? [] : entriesOf(edition)
  const proofs = entries.flatMap((entry) => proofOf(entry, secret) ?? [])
  const hashes = new Map(proofs.map((proof) => [proof.case_id, commitmentTo(proof)]))
  const statement = {
    ...draft.statement,
    salted_by: proofs.length ? secret.key.kid : undefined,
    cases: draft.statement.cases.map((entry) => ({ ...entry, gold_sha256: hashes.get(entry.id) })),
  }
  const signed = await signRelease(draft.files, statement, secret, onProgress)
  const keyParts = [secret.d, secret.saltSecret, secret.identity]
  const leaks = [...leaksInStatement(draft), ...(await leaksInFiles(draft, onProgress))]
  // The two lists of files add only hashes to the paths, whose parts repeat.
  const parts = new Set<string>()
  for (const path of draft.files.keys()) for (const part of path.split(/\/|__/)) parts.add(part)
  leaks.push(...(await leaksBeside(draft, SUMS, [...parts].join('\n'))))
  leaks.push(...(await leaksBeside(draft, MANIFEST, writeJson(statement))))
  leaks.push(...(await scanForKey(signed.files, keyParts, onProgress)))
  return leaks.length ? { leaks } : { ...signed, proofs }
}
