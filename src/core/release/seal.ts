import { hasErrors, type Problem } from '#core/text/problem'
import { writeJson } from '#core/formats/structured'
import type { Draft } from './draft'
import { entriesOf } from './edition'
import { scanForLeaks } from './leaks/scan'
import type { GoldProof } from './release.schema'
import { commitmentTo, proofOf } from './signing/commitment'
import type { SecretKey } from './signing/keys.schema'
import { MANIFEST, signRelease, type SignedRelease } from './signing/manifest'

export interface SealedRelease extends SignedRelease {
  /** Private: each is a gold. */
  proofs: GoldProof[]
}

type OnProgress = (done: number, total: number) => unknown

/** What the last scan would find, before anyone signs. */
export function leaksOf(
  { files, statement, secrets, edition }: Draft,
  onProgress?: OnProgress,
): Promise<Problem[]> {
  const withStatement = new Map([...files, [MANIFEST, writeJson(statement)]])
  return scanForLeaks(withStatement, secrets, edition.benchmark.pack, [], onProgress)
}

/** Signs a draft and scans the finished bytes. With a leak it gives no release, and takes no waiver. */
export async function sealRelease(
  draft: Draft,
  secret: SecretKey,
  onProgress?: OnProgress,
): Promise<SealedRelease | { leaks: Problem[] }> {
  const { edition, secrets } = draft
  // A snapshot cites its edition, which holds the hashes.
  const entries = draft.statement.snapshot ? [] : entriesOf(edition)
  const proofs = entries.flatMap((entry) => proofOf(entry, secret) ?? [])
  const hashes = new Map(proofs.map((proof) => [proof.case_id, commitmentTo(proof)]))
  const statement = {
    ...draft.statement,
    salted_by: proofs.length ? secret.key.kid : undefined,
    cases: draft.statement.cases.map((entry) => ({ ...entry, gold_sha256: hashes.get(entry.id) })),
  }
  const signed = await signRelease(draft.files, statement, secret)
  const keyParts = [secret.d, secret.saltSecret, secret.identity]
  const leaks = await scanForLeaks(
    signed.files,
    secrets,
    edition.benchmark.pack,
    keyParts,
    onProgress,
  )
  return hasErrors(leaks) ? { leaks } : { ...signed, proofs }
}
