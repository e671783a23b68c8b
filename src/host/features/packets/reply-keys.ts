import type { Static } from 'typebox'
import { generateX25519Identity, identityToRecipient } from 'age-encryption'
import type { Ledger } from '#core/journal/ledger'
import type { Link, Recipients, ReplyKey } from '#core/journal/link.schema'
import { hasJoined, REPLY_KEY } from '#core/journal/links'
import { membersOf } from '#core/journal/members'
import { change, type Change } from '#core/journal/record'
import type { Session } from '#host/storage/session'

// Whoever has shared the committee's workspace knows its first keys, and a member's. So each end
// asks to be written to under a key of its own, and the committee's follows the workspace's.

const generationOf = (session: Session) =>
  hasJoined(session.ledger) ? 'own' : session.keyGeneration

export function replyKeysIn(ledger: Ledger): (Static<typeof ReplyKey> & { generation: string })[] {
  return ledger
    .keysOf(REPLY_KEY)
    .flatMap((generation) =>
      ledger
        .history(REPLY_KEY, generation)
        .flatMap(({ body }) => (body ? { ...body, generation } : [])),
    )
}

export const currentReplyKey = (session: Session): string | undefined =>
  session.ledger.get(REPLY_KEY, generationOf(session))?.recipient

export async function newReplyKey(session: Session): Promise<Change> {
  const decryption = await generateX25519Identity()
  return change(REPLY_KEY, generationOf(session), {
    decryption,
    recipient: await identityToRecipient(decryption),
  })
}

/** What a packet asks of its reader. */
export async function replyTo(session: Session, link: Link): Promise<Recipients | undefined> {
  const { ledger } = session
  const isMember = hasJoined(ledger)
  // That write may itself move the workspace to a new key.
  while (!isMember && !currentReplyKey(session)) await session.commit([await newReplyKey(session)])
  const wanted = currentReplyKey(session)
  const earlier = replyKeysIn(ledger).flatMap(({ generation, recipient }) =>
    generation === generationOf(session) ? [] : recipient,
  )
  const isKnown = isMember
    ? link.sealed
    : earlier.length > 0 || membersOf(ledger).some(({ removed }) => removed)
  if (!wanted) return undefined
  const asked = { wanted: [wanted], retired: isKnown ? [link.own.encryption, ...earlier] : [] }
  const { name, otherNames } = session.keys.seal
  return isMember ? asked : { ...asked, madeUnder: { [wanted]: name }, ended: otherNames }
}
