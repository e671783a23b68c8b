import { base64url, decodeProtectedHeader, FlattenedSign, flattenedVerify, importJWK } from 'jose'
import { conforms } from '#core/lib/schema/validate'
import { encodeText } from '#core/lib/text/decode'
import { PublicKey, type SecretKey } from '#core/model/signing-keys.schema'
import { publicPart } from './keys'

const ALGORITHM = 'EdDSA'

/** A detached compact JWS (RFC 7515 appendix F). Its header carries the key, for a zip sent alone. */
export async function signDetached(canonical: string, { key, d }: SecretKey): Promise<string> {
  const { kty, crv, x, kid } = key
  const jws = await new FlattenedSign(encodeText(canonical))
    .setProtectedHeader({ alg: ALGORITHM, kid, jwk: publicPart(key) })
    .sign(await importJWK({ kty, crv, x, d }, ALGORITHM))
  return `${jws.protected}..${jws.signature}`
}

export async function isSignedBy(
  canonical: string,
  detached: string,
  { kty, crv, x }: PublicKey,
): Promise<boolean> {
  const [, header, signature] = /^([\w-]+)\.\.([\w-]+)$/.exec(detached) ?? []
  if (!header || !signature) return false
  try {
    // The last character has bits that decoding ignores; changing them is still a change.
    if (base64url.encode(base64url.decode(signature)) !== signature) return false
    const jws = { protected: header, payload: base64url.encode(canonical), signature }
    const key = await importJWK({ kty, crv, x }, ALGORITHM)
    await flattenedVerify(jws, key, { algorithms: [ALGORITHM] })
    return true
  } catch {
    return false
  }
}

/** What a signature says of its own key. None of it is proved yet. */
export function claimsOf(detached: string): { kid?: string; key?: PublicKey } {
  try {
    const { kid, jwk } = decodeProtectedHeader(detached)
    return { kid, key: conforms(PublicKey, jwk) ? publicPart(jwk) : undefined }
  } catch {
    return {}
  }
}
