import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import canonicalize from 'canonicalize'
import { bytesOf } from '#core/lib/formats/files'

/** RFC 8785. It throws on half a surrogate pair, so users' text passes `wellFormed` first. */
export function canonicalJson(value: unknown): string {
  const json = canonicalize(value)
  if (json === undefined) throw new Error('Nothing to canonicalize')
  return json
}

/** A copy in which half a surrogate pair is U+FFFD, as it would be in a UTF-8 file. */
export function wellFormed<Value extends object>(value: Value): Value {
  const mended = (_: string, part: unknown) =>
    typeof part === 'string' ? part.replace(/\p{Cs}/gu, '\uFFFD') : part
  return JSON.parse(JSON.stringify(value, mended)) as Value
}

export function sha256Of(content: string | Uint8Array): string {
  return bytesToHex(sha256(bytesOf(content)))
}
