import { isRecord } from '#core/lib/collections'
import { parseJson, Unreadable } from '#core/lib/formats/structured'
import { describePath, faultsOf } from '#core/lib/schema/validate'
import { decodeText } from '#core/lib/text/decode'
import { message, type Message } from '#core/lib/text/message'
import { hasErrors, type Problem } from '#core/lib/text/problem'
import { ReleaseFile } from '#core/model/release.schema'
import type { PublicKey } from '#core/model/signing-keys.schema'
import { isNewerFormat } from '../format'
import { keyPhrases, verifyPhrases as phrases } from '../signing.phrases'
import { canonicalJson, sha256Of, wellFormed } from './canonical'
import { fingerprintOf, mergeKeys } from './keys'
import { MANIFEST } from './manifest'
import { claimsOf, isSignedBy } from './signature'

/** Every file that is there, hidden ones too. */
export interface ReleaseSource {
  paths: string[]
  /** Undefined for what is not a plain file, such as a link. */
  read(path: string): Uint8Array | undefined
}

export interface Keys {
  /** The list that the reader has chosen to trust, if they have one. */
  trusted?: PublicKey[]
  /** The list that came with the release, if one did. */
  beside?: PublicKey[]
}

interface Signer {
  key: PublicKey
  fingerprint: string
  trusted: boolean
}

export interface Verification {
  /** `untrusted`: intact, but signed by no key that the reader trusts. `test`: it proves nothing. */
  verdict: 'broken' | 'test' | 'untrusted' | 'trusted'
  manifest?: ReleaseFile
  signers: Signer[]
  problems: Problem[]
}

/** What Finder and Explorer leave in a folder. It is unsigned all the same, and could hold anything. */
const SYSTEM_FILE = /(^|\/)(\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)$/i

const error = (file: string, text: Message): Problem => ({ severity: 'error', file, message: text })

export async function verifyRelease(source: ReleaseSource, keys: Keys): Promise<Verification> {
  const read = readManifest(source)
  if (Array.isArray(read)) return { verdict: 'broken', signers: [], problems: read }

  const canonical = canonicalJson(wellFormed(read.payload))
  const problems = fileProblems(source, read)
  if (sha256Of(canonical) !== read.payload_sha256) problems.push(error(MANIFEST, phrases.otherHash))
  if (read.signatures.length === 0) problems.push(error(MANIFEST, phrases.unsigned))
  const signers: Signer[] = []
  for (const [at, signature] of read.signatures.entries()) {
    const signer = await signerOf(canonical, signature, keys)
    if ('code' in signer) problems.push(error(MANIFEST, message(signer, { number: at + 1 })))
    else if (signers.some(({ key }) => key.x === signer.key.x))
      problems.push(error(MANIFEST, message(phrases.signedTwice, { number: at + 1 })))
    else signers.push(signer)
  }
  problems.push(...unlistedAmong(signers, keys))
  return { verdict: verdictOf(read, signers, problems), manifest: read, signers, problems }
}

/** A list may predate a co-signature. But if it knows none of the signers, they are strangers. */
function unlistedAmong(signers: Signer[], { beside }: Keys): Problem[] {
  if (!beside) return []
  const unlisted = signers.filter(
    ({ key, trusted }) => !trusted && !beside.some(({ x }) => x === key.x),
  )
  const isCosigned = unlisted.length < signers.length
  return unlisted.map((signer) => {
    const params = { number: signers.indexOf(signer) + 1 }
    return isCosigned
      ? { severity: 'warning', file: MANIFEST, message: message(phrases.unknownCosigner, params) }
      : error(MANIFEST, message(phrases.unlistedKey, params))
  })
}

function verdictOf({ payload }: ReleaseFile, signers: Signer[], problems: Problem[]) {
  if (hasErrors(problems)) return 'broken'
  const real = signers.filter(({ key }) => !key.test)
  if (payload.test || real.length === 0) return 'test'
  return real.some(({ trusted }) => trusted) ? 'trusted' : 'untrusted'
}

export function readManifest(source: ReleaseSource): ReleaseFile | Problem[] {
  const bytes = source.paths.includes(MANIFEST) ? source.read(MANIFEST) : undefined
  if (!bytes) return [error(MANIFEST, phrases.noManifest)]
  try {
    const text = decodeText(bytes)
    const value = parseJson(text)
    // Readers disagree on which of two equal keys holds, so one of them would go unsigned.
    if (countKeys(text) !== countKeys(JSON.stringify(value)))
      return [error(MANIFEST, phrases.repeatedField)]
    if (isRecord(value) && isNewerFormat(value.payload))
      return [error(MANIFEST, message(keyPhrases.newer, { name: MANIFEST }))]
    const faults = faultsOf(ReleaseFile, value)
    if (faults.length === 0) return value as ReleaseFile
    return faults.map((fault) => ({
      ...error(MANIFEST, fault.message),
      place: describePath(fault.path),
    }))
  } catch (failure) {
    if (!(failure instanceof Unreadable)) throw failure
    return [{ ...error(MANIFEST, failure.reason), place: failure.place }]
  }
}

function countKeys(json: string) {
  return json.replace(/"(?:[^"\\]|\\.)*"/g, '').split(':').length
}

function fileProblems(source: ReleaseSource, { payload }: ReleaseFile): Problem[] {
  const unlisted = new Set(source.paths)
  unlisted.delete(MANIFEST)
  // Only what the source itself lists is read, so a path in the payload reaches nothing else.
  const listed = payload.files.flatMap(({ path, sha256 }) => {
    if (!unlisted.delete(path)) return error(path, phrases.missing)
    const bytes = source.read(path)
    return bytes && sha256Of(bytes) === sha256 ? [] : error(path, phrases.changed)
  })
  const added = [...unlisted]
    .sort()
    .map((path) => error(path, SYSTEM_FILE.test(path) ? phrases.addedBySystem : phrases.added))
  return [...listed, ...added]
}

async function signerOf(
  canonical: string,
  signature: string,
  { trusted = [], beside }: Keys,
): Promise<Signer | Message> {
  const claims = claimsOf(signature)
  const named = ({ kid }: PublicKey) => kid === claims.kid
  const key = trusted.find(named) ?? beside?.find(named) ?? claims.key
  if (!key) return claims.kid ? phrases.unlistedKey : phrases.badSignature
  if (!(await isSignedBy(canonical, signature, key))) return phrases.badSignature
  const isSame = ({ x }: PublicKey) => x === key.x
  const mentions = [...(beside ?? []), ...(claims.key ? [claims.key] : [])].filter(isSame)
  const [marked = key] = mergeKeys([key], mentions)
  return { key: marked, fingerprint: fingerprintOf(key), trusted: trusted.some(isSame) }
}
