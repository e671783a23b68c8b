import { basename } from 'node:path'
import { sharingANumber } from '#core/features/authoring/numbering'
import { dispatch, recipientChanges } from '#core/features/packets/correspondence'
import { addressOf, readEnvelope } from '#core/features/packets/envelope'
import { intakeOf, tasksIn } from '#core/features/packets/intake'
import { Packet } from '#core/features/packets/packet.schema'
import { packetPhrases as phrases } from '#core/features/packets/packets.phrases'
import { replicaIntake } from '#core/features/packets/replica'
import { tallyFor } from '#core/features/packets/tally'
import type { Envelope, Invitation, SealedPacket } from '#core/journal/envelope.schema'
import { CASE } from '#core/journal/kinds'
import type { Link } from '#core/journal/link.schema'
import { COMMITTEE, LINK, SENT } from '#core/journal/links'
import { hasRole, MEMBER } from '#core/journal/members'
import { change, type JournalRecord } from '#core/journal/record'
import { LIMITS } from '#core/lib/formats/limits'
import { conforms } from '#core/lib/schema/validate'
import { decodeText } from '#core/lib/text/decode'
import { sameContent } from '#core/lib/text/fingerprint'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { Attachment, Receipt } from '#host/contract/packets'
import type { HostContext } from '#host/storage/context'
import { readLimited } from '#host/storage/disk/sources'
import { reasonOf } from '#host/storage/reason'
import type { Session } from '#host/storage/session'
import { unsealContent } from './cipher'
import { acceptance, keysOf, placeOf, takeCard } from './pairing'
import { redactionIn } from './redaction'
import { newReplyKey, replyKeysIn } from './reply-keys'

type Outcome = Omit<Receipt, 'file'>

export function envelopeAt(file: Attachment): Envelope {
  return readEnvelope(
    typeof file === 'string' ? decodeText(readLimited(file, LIMITS.packetBytes)) : file.text,
  )
}

/** What the page sent, once any path in it is known to be one that the user picked. */
export function handedOver(context: HostContext, file: Attachment): Attachment {
  return typeof file === 'string' ? context.picked(file) : file
}

/**
 * Takes in a packet, a card or an invitation. It never throws: a refusal is a receipt too.
 * An invitation replaces this workspace's keys, so it is taken only from a person's hand.
 */
export async function openFile(
  session: Session,
  source: Attachment,
  byHand: boolean,
): Promise<Receipt> {
  const file = typeof source === 'string' ? basename(source) : source.name
  try {
    const envelope = envelopeAt(source)
    if (envelope.osmark !== 'invitation') return { file, ...(await receive(session, envelope)) }
    if (!byHand) return { file, outcome: 'repeated', remarks: [] }
    return { file, ...(await renewKeys(session, envelope)) }
  } catch (error) {
    return { file, outcome: 'refused', remarks: [reasonOf(error)] }
  }
}

async function receive(
  session: Session,
  envelope: Exclude<Envelope, Invitation>,
): Promise<Outcome> {
  const { from, to } = envelope
  const { team, end } = placeOf(session)
  if (envelope.team !== team) throw new Refusal(phrases.otherTeam)
  if (to !== end) throw new Refusal(phrases.misaddressed, { to })
  if (session.ledger.get(MEMBER, from)?.removed)
    throw new Refusal(phrases.removedSender, { id: from })
  const link = linkWith(session, envelope)
  if (envelope.osmark === 'packet') return takePacket(session, link, envelope)
  if (from === COMMITTEE) throw new Refusal(phrases.altered)
  const isNew = await takeCard(session, link, envelope)
  return { from, outcome: isNew ? 'card' : 'repeated', remarks: [] }
}

function linkWith({ ledger }: Session, { osmark, from, pairing }: Envelope) {
  const link = ledger.get(LINK, from)
  if (link?.pairing === pairing) return link
  const earlier = ledger
    .history(LINK, from)
    .flatMap(({ body }) => (body?.pairing === pairing ? body : []))
  const followed =
    osmark === 'packet' &&
    link?.follows === pairing &&
    (earlier.find(({ confirmed }) => confirmed) ?? earlier[0])
  if (!followed) throw new Refusal(phrases.otherKeys)
  return followed
}

async function unsealed(session: Session, link: Link, envelope: SealedPacket) {
  const { keys } = keysOf(session, envelope.from, link)
  const own = [
    link.own.encryption,
    ...replyKeysIn(session.ledger).map(({ recipient }) => recipient),
  ]
  if (envelope.recipients?.every((recipient) => !own.includes(recipient))) {
    // A restore has lost that key. The next packet from here asks for one that the sender has never seen given up.
    const isAsked = session.ledger.get(SENT, link.pairing)?.restored
    if (!isAsked) await session.commit([await newReplyKey(session), dispatch(session.ledger, link)])
    throw new Refusal(phrases.lostKey)
  }
  const { by } = envelope
  const signing = by ? link.signers?.[by] : keys.peer.signing
  if (!signing) throw new Refusal(phrases.unknownSigner, { id: by ?? '' })
  const packet = await unsealContent(envelope.sealed, { ...keys, peer: { ...keys.peer, signing } })
  if (!conforms(Packet, packet) || !sameContent(packet.address, addressOf(envelope)))
    throw new Refusal(phrases.altered)
  return packet
}

async function takePacket(session: Session, link: Link, envelope: SealedPacket): Promise<Outcome> {
  const { from, by } = envelope
  const packet = await unsealed(session, link, envelope)
  const { ledger } = session
  const member = ledger.get(MEMBER, from)
  if (!member && from !== COMMITTEE) throw new Refusal(phrases.removedSender, { id: from })

  const isShared = link.asCommittee && (!member || hasRole(member, 'committee'))
  if (!isShared) await session.takeIn(tasksIn(ledger, packet, { member }))
  const redaction = member && !isShared ? await redactionIn(session) : undefined
  const intake = isShared
    ? replicaIntake(ledger, packet)
    : intakeOf(ledger, session.benchmark(), packet, { member, by }, redaction)
  const retally = from === COMMITTEE ? tallyFor(() => session.benchmark(), session) : undefined
  await session.takeIn(intake.records)
  await session.commit([
    ...intake.changes,
    ...(by ? [] : recipientChanges(ledger, link.pairing, packet.replyTo)),
    // Only someone who heard the words could have signed it.
    ...(link.confirmed || link !== ledger.get(LINK, from)
      ? []
      : [change(LINK, from, { ...link, peer: link.welcome, confirmed: true })]),
  ])
  await session.afterArrival()

  const { timing, leftOut } = intake
  const tally = retally?.(intake) ?? intake.tally
  const brought = Object.values(tally).some((count) => count > 0)
  return {
    from,
    outcome: brought ? 'taken' : timing === 'newer' ? 'nothingNew' : timing,
    tally,
    remarks: [...leftOut, ...toSettle(session, intake.records)],
  }
}

async function renewKeys(session: Session, invitation: Invitation): Promise<Outcome> {
  const { team, to, pairing, roles } = invitation
  const link = session.ledger.get(LINK, COMMITTEE)
  if (
    link?.team !== team ||
    link.member !== to ||
    roles.includes('committee') !== !!link.asCommittee
  )
    throw new Refusal(phrases.invitationElsewhere, { to })
  if (link.pairing === pairing) return { from: COMMITTEE, outcome: 'repeated', remarks: [] }
  // An invitation of format 1 has only its date.
  const isEarlier = invitation.replaces
    ? link.replaces?.includes(pairing)
    : link.replaces || invitation.invitedAt <= link.invitedAt
  if (isEarlier) throw new Refusal(phrases.otherKeys)
  await session.commit(await acceptance(invitation))
  return { from: COMMITTEE, outcome: 'newKeys', remarks: [] }
}

/** Arriving cases that now need a person's choice. */
function toSettle(session: Session, records: JournalRecord[]) {
  const { cases } = session.benchmark()
  const arrived = new Set(records.map(({ key }) => key))
  const twins = sharingANumber(cases)
  return cases
    .filter(({ key }) => arrived.has(key))
    .flatMap(({ key, document: { case_id: id } }) => [
      ...(twins.has(key) ? [message(phrases.sameNumber, { id })] : []),
      ...(session.ledger.heads(CASE, key).length > 1 ? [message(phrases.concurrent, { id })] : []),
    ])
}
