import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { encodeText } from './decode'
import { compareText } from './fold'

/** JSON with sorted keys. Unlike RFC 8785 it takes any text, a half-typed emoji included. */
function stableJson(value: unknown): string {
  return JSON.stringify(value ?? null, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => compareText(a, b)))
      : part,
  )
}

/** A hex SHA-256 that names a value's content. Workspaces store these, so it must not change. */
export function fingerprint(value: unknown): string {
  return bytesToHex(sha256(encodeText(stableJson(value))))
}

/** Whether two values have the same fingerprint, found without writing either out. */
export function sameContent(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => sameContent(item, b[at]))
  if (!isPlain(a) || !isPlain(b)) return stableJson(a) === stableJson(b)
  let unmatched = 0
  for (const name in a) {
    if (a[name] === undefined) continue
    if (!Object.hasOwn(b, name) || b[name] === undefined || !sameContent(a[name], b[name]))
      return false
    unmatched--
  }
  for (const name in b) if (b[name] !== undefined) unmatched++
  return unmatched === 0
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value?.constructor === Object
}
