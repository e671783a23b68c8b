import { basename } from 'node:path'
import { recipientsOn } from '#core/features/packets/correspondence'
import { FORMAT } from '#core/features/packets/envelope'
import { packetPhrases as phrases } from '#core/features/packets/packets.phrases'
import { spokenPhrase } from '#core/features/packets/phrase'
import { STAND_IN } from '#core/features/packets/stand-ins'
import type { Card, Invitation } from '#core/journal/envelope.schema'
import type { Link } from '#core/journal/link.schema'
import {
  COMMITTEE,
  hasJoined,
  isReplica,
  LINK,
  linkChanges,
  peerKeysOf,
  SECRET_KEYS,
} from '#core/journal/links'
import { hasRole, MEMBER } from '#core/journal/members'
import { change, randomKey, type Change } from '#core/journal/record'
import { teamOf } from '#core/journal/team-id'
import { timestamp } from '#core/lib/clock'
import { sameContent } from '#core/lib/text/fingerprint'
import { Refusal } from '#core/lib/text/problem'
import { teamPhrases } from '#core/model/team.phrases'
import type { Session } from '#host/storage/session'
import { checkedKeys, newKeys, type Keys } from './cipher'
import { replyKeysIn } from './reply-keys'
import { newWelcome } from './welcome'

/** A member's invitation. It stays the same however often it is saved, unless keys are renewed. */
export async function invite(session: Session, id: string, renew: boolean): Promise<Invitation> {
  const member = session.ledger.get(MEMBER, id)
  if (!member || member.removed) throw new Refusal(teamPhrases.noSuchMember, { id })
  const asCommittee = hasRole(member, 'committee') || undefined
  let link = session.ledger.get(LINK, id)
  // Another role needs another workspace, and the earlier one may still have work to send.
  const follows = link && !renew && link.asCommittee !== asCommittee ? link.pairing : undefined
  if (!link || renew || follows) {
    const [{ own, secret }, pairing] = [await newKeys(), randomKey()]
    const { keys: welcome, ...spoken } = await newWelcome(pairing, own)
    const earlier = session.ledger.history(LINK, id).flatMap(({ body }) => body?.pairing ?? [])
    link = {
      ...{ team: link?.team ?? placeOf(session).team, teamName: basename(session.options.folder) },
      ...{ member: id, pairing, invitedAt: timestamp(), own, confirmed: false },
      ...{ welcome, asCommittee, replaces: [...new Set(earlier)], follows },
    }
    await session.commit(linkChanges(id, link, { ...secret, welcome: spoken }))
  }
  const { team, pairing, teamName, invitedAt, replaces, own: keys } = link
  const address = { team, pairing, from: COMMITTEE, to: id }
  const { sealed } = session.ledger.get(SECRET_KEYS, pairing)?.welcome ?? {}
  const about = { teamName, invitedAt, roles: member.roles, keys, sealed, replaces }
  return { osmark: 'invitation', format: FORMAT, ...address, ...about }
}

/** Which team this workspace belongs to, and which end of its links it is. */
export function placeOf({ ledger, options }: Session): { team: string; end: string } {
  const link = ledger.get(LINK, COMMITTEE)
  return link
    ? { team: link.team, end: link.member }
    : { team: teamOf(ledger, options.manifest.id), end: COMMITTEE }
}

/** The member's end of the link that an invitation begins, with keys for a card. */
export async function acceptance(invitation: Invitation): Promise<Change[]> {
  const { team, teamName, to: member, pairing, invitedAt, sealed, replaces } = invitation
  const peer = checkedKeys(invitation.keys)
  const { own, secret } = await newKeys()
  const asCommittee = invitation.roles.includes('committee') || undefined
  const link = { team, teamName, member, pairing, invitedAt, own, peer, confirmed: false }
  return linkChanges(COMMITTEE, { ...link, sealed, replaces, asCommittee }, secret)
}

/** The first records of a new member's workspace. */
export async function firstChanges(invitation: Invitation): Promise<Change[]> {
  const { to: id, roles, pairing } = invitation
  return [
    { ...change(MEMBER, id, { id, roles }), id: pairing + STAND_IN },
    ...(await acceptance(invitation)),
  ]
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

/** A remote member of the committee writes to others under their own key, and opens nothing of theirs. */
export function keysOf(
  { ledger }: Session,
  peer: string,
  link = ledger.get(LINK, peer),
): { link: Link; keys: Keys } {
  const signer = (isReplica(ledger) && ledger.get(LINK, COMMITTEE)) || link
  const secret = signer && ledger.get(SECRET_KEYS, signer.pairing)
  const theirs = link && peerKeysOf(link)
  if (!link || !signer || !theirs || !secret) throw new Refusal(phrases.unconfirmed, { peer })
  const recipients = recipientsOn(ledger, link.pairing, theirs.encryption)
  const identities = replyKeysIn(ledger).map(({ decryption }) => decryption)
  return { link, keys: { own: signer.own, peer: theirs, secret, recipients, identities } }
}

/** For what needs the committee's keys, or all its records. */
export function refuseIfRemote({ ledger }: Session): void {
  if (hasJoined(ledger)) throw new Refusal(phrases.notFromHere)
}
