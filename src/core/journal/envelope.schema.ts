import Type, { type Static } from 'typebox'
import { Text, Timestamp } from '#core/lib/schema/parts'
import { Member, MemberId } from '#core/model/member.schema'
import { PublicKeys, Uuid } from './link.schema'

// The three files that travel. What stands here is in the clear, so it holds ids and public keys.

const format = Type.Enum([1, 2])
const End = Type.Union([MemberId, Type.Literal('committee')])
export const Address = Type.Object({
  team: Type.String({ pattern: '^[A-Za-z0-9_-]+$' }),
  pairing: Uuid,
  from: End,
  to: End,
})
export type Address = Static<typeof Address>

const Invitation = Type.Object({
  osmark: Type.Literal('invitation'),
  format,
  ...Address.properties,
  to: MemberId,
  teamName: Type.String(),
  invitedAt: Timestamp,
  roles: Member.properties.roles,
  keys: PublicKeys,
  /** The member's first keys: an age file under six spoken words, in base64. */
  sealed: Type.Optional(Text),
  replaces: Type.Optional(Type.Array(Uuid)),
})
export type Invitation = Static<typeof Invitation>

const Card = Type.Object({
  osmark: Type.Literal('card'),
  format,
  ...Address.properties,
  keys: PublicKeys,
})
export type Card = Static<typeof Card>

const SealedPacket = Type.Object({
  osmark: Type.Literal('packet'),
  format,
  ...Address.properties,
  /** The remote member of the committee who wrote it in the committee's name. */
  by: Type.Optional(MemberId),
  /** Whom it is encrypted to. */
  recipients: Type.Optional(Type.Array(Text)),
  /** An age file, in base64. */
  sealed: Text,
})
export type SealedPacket = Static<typeof SealedPacket>

export const Envelope = Type.Union([Invitation, Card, SealedPacket], { $id: 'Envelope' })
export type Envelope = Static<typeof Envelope>
