import Type, { type Static } from 'typebox'
import { Text, Timestamp } from '#core/lib/schema/parts'

export const Uuid = Type.String({ pattern: '^[0-9a-f-]{36}$' })

export const PublicKeys = Type.Object({
  /** An age X25519 recipient. */
  encryption: Type.String({ pattern: '^age1[02-9ac-hj-np-z]{58}$' }),
  /** The `x` of an Ed25519 JWK. */
  signing: Type.String({ pattern: '^[A-Za-z0-9_-]{43}$' }),
})
export type PublicKeys = Static<typeof PublicKeys>

/** An age identity, and the `d` of an Ed25519 JWK. */
export const SecretKeys = Type.Object({ decryption: Text, signing: Text }, { $id: 'SecretKeys' })
export type SecretKeys = Static<typeof SecretKeys>

/** One end of the tie between the committee's workspace and one member's. */
export const Link = Type.Object(
  {
    /** The id and the name of the committee's workspace. */
    team: Text,
    teamName: Type.String(),
    member: Text,
    /** Names the invitation that began it. A new invitation brings new keys at both ends. */
    pairing: Uuid,
    invitedAt: Timestamp,
    own: PublicKeys,
    peer: Type.Optional(PublicKeys),
    /** A person here heard the other end say the same phrase. */
    confirmed: Type.Boolean(),
  },
  { $id: 'Link' },
)
export type Link = Static<typeof Link>

/** A packet that this end wrote. */
export const Sent = Type.Object(
  {
    serial: Type.Integer(),
    /** Names what it held, to tell when there is something new. */
    digest: Type.String(),
    /** The member's own records that no earlier packet held. */
    recordIds: Type.Array(Text),
    /** The keys of the evidence files that it held. */
    files: Type.Optional(Type.Array(Text)),
  },
  { $id: 'Sent' },
)

/** The newest packet that this end took in. */
export const Received = Type.Object(
  {
    serial: Type.Integer(),
    acknowledges: Type.Integer(),
    /** The member's own records that it brought back, as to a new laptop. They need no sending. */
    recordIds: Type.Array(Text),
  },
  { $id: 'Received' },
)
