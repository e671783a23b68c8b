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
export const SecretKeys = Type.Object(
  {
    decryption: Text,
    signing: Text,
    /** At the committee's end: the member's first keys, and the words that they are sealed under. */
    welcome: Type.Optional(Type.Object({ words: Type.Array(Text), sealed: Text })),
  },
  { $id: 'SecretKeys' },
)
export type SecretKeys = Static<typeof SecretKeys>

/** Ed25519 keys, by member. */
export const Signers = Type.Record(Type.String(), PublicKeys.properties.signing)

/** An age identity that the other end is asked to encrypt to. */
export const ReplyKey = Type.Object({ decryption: Text, recipient: Text }, { $id: 'ReplyKey' })

/** The recipients that one end has asked for, and those that it has given up. */
export const Recipients = Type.Object(
  {
    wanted: Type.Array(PublicKeys.properties.encryption),
    retired: Type.Array(Text),
    /** For each wanted key, the generation of the workspace's key that it was made under. */
    madeUnder: Type.Optional(Type.Record(Type.String(), Text)),
    /** Generations that are over. A key made under one is retired, even if its maker told nobody else. */
    ended: Type.Optional(Type.Array(Text)),
  },
  { $id: 'Recipients' },
)
export type Recipients = Static<typeof Recipients>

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
    /** At the committee's end: the keys that the invitation's words open. */
    welcome: Type.Optional(PublicKeys),
    /** At the member's end: those keys, sealed. */
    sealed: Type.Optional(Text),
    /** The member's laptop holds a copy of the committee's records, and not only their tasks. */
    asCommittee: Type.Optional(Type.Boolean()),
    /** The pairings of this member's earlier invitations. */
    replaces: Type.Optional(Type.Array(Uuid)),
    /** The one before a change of role, whose workspace may still send its work. */
    follows: Type.Optional(Uuid),
    /** At the member's end: the committee's remote members, who may write to them too. */
    signers: Type.Optional(Signers),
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
    packet: Type.Optional(Text),
    /** The last packet that this end had opened. */
    answers: Type.Optional(Text),
    replyTo: Type.Optional(Text),
    /** It stands for no packet: this end has been restored, and has yet to say what it holds. */
    restored: Type.Optional(Type.Boolean()),
  },
  { $id: 'Sent' },
)

/** A packet that this end took in. */
export const Received = Type.Object(
  {
    serial: Type.Integer(),
    acknowledges: Type.Integer(),
    /** The member's own records that it brought back, as to a new laptop. They need no sending. */
    recordIds: Type.Array(Text),
    packet: Type.Optional(Text),
    /** The packets written before it that never came. */
    skipped: Type.Optional(Type.Array(Text)),
    /** This end's latest packets that the other had opened. */
    opened: Type.Optional(Type.Array(Text)),
    /** Of the tasks that it brought, or that its member held. */
    digest: Type.Optional(Type.String()),
    /** The member's own records that the other end turned out to lack. */
    lacks: Type.Optional(Type.Array(Text)),
    /** The ids of the evidence files that the other end has. */
    files: Type.Optional(Type.Array(Text)),
    /** Between committee laptops: how the other's records differ from what was known of them. */
    gained: Type.Optional(Type.Array(Text)),
    lost: Type.Optional(Type.Array(Text)),
    /** The date of the committee's latest work. */
    clock: Type.Optional(Timestamp),
  },
  { $id: 'Received' },
)
export type Received = Static<typeof Received>
