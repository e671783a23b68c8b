import { basename } from 'node:path'
import { remoteRolesOf } from '#core/features/packets/compose'
import { FORMAT } from '#core/features/packets/envelope'
import { packetPhrases as phrases } from '#core/features/packets/packets.phrases'
import { spokenPhrase } from '#core/features/packets/phrase'
import type { Card, Invitation } from '#core/journal/envelope.schema'
import type { Link } from '#core/journal/link.schema'
import { COMMITTEE, LINK, linkChanges, SECRET_KEYS } from '#core/journal/links'
import { hasRole, MEMBER } from '#core/journal/members'
import { change, randomKey, type Change } from '#core/journal/record'
import { sameContent } from '#core/lib/text/fingerprint'
import { Refusal } from '#core/lib/text/problem'
import { teamPhrases } from '#core/model/team.phrases'
import type { Session } from '#host/storage/session'
import { checkedKeys, newKeys } from './cipher'

/** A member's invitation. It stays the same however often it is saved, unless keys are renewed. */
export async function invite(session: Session, id: string, renew: boolean): Promise<Invitation> {
  const member = session.ledger.get(MEMBER, id)
  if (!member || member.removed) throw new Refusal(teamPhrases.noSuchMember, { id })
  if (hasRole(member, 'committee')) throw new Refusal(phrases.committeeIsLocal)
  let link = session.ledger.get(LINK, id)
  if (!link || renew) {
    const { own, secret } = await newKeys()
    const { manifest, folder } = session.options
    // Later than the one that it replaces, whatever this laptop's clock says.
    const now = Math.max(Date.now(), link ? Date.parse(link.invitedAt) + 1 : 0)
    link = {
      team: manifest.id,
      teamName: basename(folder),
      member: id,
      pairing: randomKey(),
      invitedAt: new Date(now).toISOString(),
      own,
      confirmed: false,
    }
    await session.commit(linkChanges(id, link, secret))
  }
  const { team, pairing, teamName, invitedAt, own: keys } = link
  const address = { team, pairing, from: COMMITTEE, to: id }
  const roles = remoteRolesOf(member)
  return { osmark: 'invitation', format: FORMAT, ...address, teamName, invitedAt, roles, keys }
}

/** The member's end of the link that an invitation begins, with keys made here. */
export async function acceptance(invitation: Invitation): Promise<Change[]> {
  const { team, teamName, to: member, pairing, invitedAt } = invitation
  const peer = checkedKeys(invitation.keys)
  const { own, secret } = await newKeys()
  const link = { team, teamName, member, pairing, invitedAt, own, peer, confirmed: false }
  return linkChanges(COMMITTEE, link, secret)
}

export function cardOf({ team, pairing, member, own }: Link): Card {
  return { osmark: 'card', format: FORMAT, team, pairing, from: member, to: COMMITTEE, keys: own }
}

/** Whether the card was new. Until the phrase is confirmed, a later card replaces an earlier. */
export async function takeCard(session: Session, link: Link, card: Card): Promise<boolean> {
  const peer = checkedKeys(card.keys)
  if (sameContent(peer, link.peer)) return false
  if (link.confirmed) throw new Refusal(phrases.secondCard, { id: link.member })
  await session.commit([change(LINK, link.member, { ...link, peer })])
  return true
}

export async function confirm(session: Session, peer: string, words: string[]): Promise<void> {
  const link = session.ledger.get(LINK, peer)
  if (!link?.peer || !sameContent(spokenPhrase(link).en, words))
    throw new Refusal(phrases.phraseChanged)
  await session.commit([change(LINK, peer, { ...link, confirmed: true })])
}

export function keysOf({ ledger }: Session, peer: string) {
  const link = ledger.get(LINK, peer)
  const secret = link && ledger.get(SECRET_KEYS, link.pairing)
  if (!link?.confirmed || !link.peer || !secret) throw new Refusal(phrases.unconfirmed, { peer })
  return { link, keys: { own: link.own, peer: link.peer, secret } }
}
