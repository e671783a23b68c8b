import Type, { type Static } from 'typebox'
import { Text } from '#core/lib/schema/parts'

const Bytes32 = Type.String({ pattern: '^[A-Za-z0-9_-]{43}$' })

/** An Ed25519 JWK (RFC 8037), with two marks of our own. */
export const PublicKey = Type.Object(
  {
    kty: Type.Literal('OKP'),
    crv: Type.Literal('Ed25519'),
    x: Bytes32,
    kid: Text,
    test: Type.Optional(Type.Boolean()),
    /** It signs nothing new. What it signed before stays valid. */
    retired: Type.Optional(Type.Boolean()),
  },
  { $id: 'ReleasePublicKey' },
)
export type PublicKey = Static<typeof PublicKey>

/** `keys.json`, a JWK Set. */
export const KeyList = Type.Object({ keys: Type.Array(PublicKey) }, { $id: 'ReleaseKeyList' })

export const SecretKey = Type.Object(
  {
    format: Type.Literal(1),
    key: PublicKey,
    d: Bytes32,
    /** The HMAC key of the golds' salts, in hex. */
    saltSecret: Type.String({ pattern: '^[0-9a-f]{64}$' }),
    /** The age identity that opens private archives, and its public half. */
    identity: Text,
    recipient: Text,
  },
  { $id: 'ReleaseSecretKey' },
)
export type SecretKey = Static<typeof SecretKey>
