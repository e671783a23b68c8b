import { createPrivateKey, createPublicKey, hkdfSync, sign, verify } from 'node:crypto'
import { identityToRecipient } from 'age-encryption'
import type { Grant } from '#core/features/access/generation.schema'
import { FIRST_KEY, termsOf } from '#core/features/access/holders'

// A holder has one secret, an age identity, which fits on paper. Its Ed25519 key is derived from it.

/** What comes before an Ed25519 seed in PKCS #8 (RFC 8410). */
const PKCS8_HEAD = Buffer.from('302e020100300506032b657004220420', 'hex')

export type Grantee = Pick<Grant, 'holder' | 'recipient' | 'signer'>

function signingKeyOf(identity: string) {
  const seed = Buffer.from(hkdfSync('sha256', identity, '', 'osmark grants', 32))
  return createPrivateKey({ key: Buffer.concat([PKCS8_HEAD, seed]), format: 'der', type: 'pkcs8' })
}

export function signerOf(identity: string): string {
  return String(createPublicKey(signingKeyOf(identity)).export({ format: 'jwk' }).x)
}

export async function granteeOf(holder: string, identity: string): Promise<Grantee> {
  return { holder, recipient: await identityToRecipient(identity), signer: signerOf(identity) }
}

/** With no `giver`, it rests on having the first key. */
export function grantTo({ holder, recipient, signer }: Grantee, giver?: string): Grant {
  const to = { holder, recipient, signer }
  if (!giver) return { ...to, by: FIRST_KEY, signature: '' }
  const signature = sign(null, Buffer.from(termsOf(to)), signingKeyOf(giver))
  return { ...to, by: signerOf(giver), signature: signature.toString('base64url') }
}

/** Someone who was removed still has an earlier key, and could write a grant in another's name. */
export function isGenuine(grant: Grant): boolean {
  if (grant.by === FIRST_KEY) return true
  try {
    const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x: grant.by }, format: 'jwk' })
    return verify(null, Buffer.from(termsOf(grant)), key, Buffer.from(grant.signature, 'base64url'))
  } catch {
    return false
  }
}
