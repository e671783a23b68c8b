import { writeJson } from '#core/lib/formats/structured'
import type { OnProgress } from '#core/lib/progress'
import { encodeText } from '#core/lib/text/decode'
import { compareText } from '#core/lib/text/fold'
import { Refusal } from '#core/lib/text/problem'
import type { ReleaseFile, Statement } from '#core/model/release.schema'
import type { SecretKey } from '#core/model/signing-keys.schema'
import type { PackedFiles } from '../packed-files'
import { keyPhrases } from '../signing.phrases'
import { canonicalJson, wellFormed } from './canonical'
import { claimsOf, signDetached } from './signature'

export const MANIFEST = 'release.json'
export const SUMS = 'SHA256SUMS'
export const KEY_LIST = 'keys.json'

export interface SignedRelease {
  manifest: ReleaseFile
  /** Every file, the manifest last. */
  files: PackedFiles
}

/** Nothing here reads a clock or draws a number, so the same input gives the same bytes. */
export async function signRelease(
  given: PackedFiles,
  statement: Statement,
  secret: SecretKey,
  onProgress?: OnProgress,
): Promise<SignedRelease> {
  const pause = () => onProgress?.(0, given.size)
  await pause()
  const files = given.portable()
  const payload = { ...wellFormed(statement), files: addSums(files) }
  await pause()
  const canonical = canonicalJson(payload)
  await pause()
  const signatures = [await signDetached(canonical, secret)]
  const manifest = {
    payload,
    payload_sha256: files.codec.sha256(encodeText(canonical)),
    signatures,
  }
  await pause()
  return { manifest, files: files.set(MANIFEST, writeJson(manifest)) }
}

/** Gives every file's hash, that of the list of hashes first. */
function addSums(files: PackedFiles) {
  const listed = files.hashes().sort((a, b) => compareText(a.path, b.path))
  const sums = encodeText(listed.map(({ path, sha256 }) => `${sha256}  ${path}\n`).join(''))
  files.set(SUMS, sums)
  return [{ path: SUMS, sha256: files.codec.sha256(sums) }, ...listed]
}

export async function withSignature(
  manifest: ReleaseFile,
  secret: SecretKey,
): Promise<ReleaseFile> {
  if (manifest.signatures.some((signature) => claimsOf(signature).kid === secret.key.kid))
    throw new Refusal(keyPhrases.alreadySigned)
  const signature = await signDetached(canonicalJson(manifest.payload), secret)
  return { ...manifest, signatures: [...manifest.signatures, signature] }
}
