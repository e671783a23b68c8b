import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'
import { generateX25519Identity, identityToRecipient } from 'age-encryption'
import { calculateJwkThumbprint, exportJWK, generateKeyPair } from 'jose'
import type { PublicKey, SecretKey } from '#core/model/signing-keys.schema'
import { sha256Of } from './canonical'

export async function newSecretKey({ test = false } = {}): Promise<SecretKey> {
  const { privateKey } = await generateKeyPair('Ed25519', { extractable: true })
  const { x = '', d = '' } = await exportJWK(privateKey)
  const jwk = { kty: 'OKP', crv: 'Ed25519', x } as const
  const identity = await generateX25519Identity()
  return {
    format: 1,
    key: { ...jwk, kid: await calculateJwkThumbprint(jwk), ...(test && { test }) },
    d,
    saltSecret: bytesToHex(randomBytes(32)),
    identity,
    recipient: await identityToRecipient(identity),
  }
}

/** Only the public members, whatever else the file that it came from held. */
export function publicPart({ kty, crv, x, kid, test, retired }: PublicKey): PublicKey {
  return { kty, crv, x, kid, ...(test && { test }), ...(retired && { retired }) }
}

/**
 * What two people compare over the telephone: the first half of the key's RFC 7638 thumbprint,
 * in hex. It is computed from the key, since anyone can write any `kid`.
 */
export function fingerprintOf({ crv, kty, x }: PublicKey): string {
  const thumbprint = sha256Of(JSON.stringify({ crv, kty, x })).toUpperCase()
  return thumbprint.slice(0, 32).replace(/(.{4})(?=.)/g, '$1 ')
}

/** No key is ever dropped, and no mark is ever taken off one. */
export function mergeKeys(...lists: PublicKey[][]): PublicKey[] {
  const merged = new Map<string, PublicKey>()
  for (const key of lists.flat()) {
    const held = merged.get(key.x) ?? key
    const marks = { test: held.test || key.test, retired: held.retired || key.retired }
    merged.set(key.x, publicPart({ ...held, ...marks }))
  }
  return [...merged.values()]
}
