import { basename } from 'node:path'
import { sharingANumber } from '#core/features/authoring/numbering'
import { addressOf, readEnvelope } from '#core/features/packets/envelope'
import { intakeOf } from '#core/features/packets/intake'
import { Packet } from '#core/features/packets/packet.schema'
import { packetPhrases as phrases } from '#core/features/packets/packets.phrases'
import type { Envelope, Invitation, SealedPacket } from '#core/journal/envelope.schema'
import { CASE } from '#core/journal/kinds'
import { COMMITTEE, LINK } from '#core/journal/links'
import { MEMBER } from '#core/journal/members'
import type { JournalRecord } from '#core/journal/record'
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
import { acceptance, keysOf, takeCard } from './pairing'
import { redactionIn } from './redaction'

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

/** Which team this workspace belongs to, and which end of its links it is. */
export function placeOf({ ledger, options }: Session): { team: string; end: string } {
  const link = ledger.get(LINK, COMMITTEE)
  return link
    ? { team: link.team, end: link.member }
    : { team: options.manifest.id, end: COMMITTEE }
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
  const link = session.ledger.get(LINK, from)
  if (link?.pairing !== envelope.pairing) throw new Refusal(phrases.otherKeys)
  if (envelope.osmark === 'packet') return takePacket(session, envelope)
  if (from === COMMITTEE) throw new Refusal(phrases.altered)
  const isNew = await takeCard(session, link, envelope)
  return { from, outcome: isNew ? 'card' : 'repeated', remarks: [] }
}

async function takePacket(session: Session, envelope: SealedPacket): Promise<Outcome> {
  const { from } = envelope
  const packet = await unsealContent(envelope.sealed, keysOf(session, from).keys)
  if (!conforms(Packet, packet) || !sameContent(packet.address, addressOf(envelope)))
    throw new Refusal(phrases.altered)

  const { ledger } = session
  const sender = ledger.get(MEMBER, from)
  if (!sender && from !== COMMITTEE) throw new Refusal(phrases.removedSender, { id: from })
  const redaction = sender && (await redactionIn(session))
  const intake = intakeOf(ledger, session.benchmark(), packet, sender, redaction)
  await session.takeIn(intake.records)
  await session.commit(intake.changes)

  const { timing, tally, leftOut } = intake
  const brought = Object.values(tally).some((count) => count > 0)
  return {
    from,
    outcome: brought ? 'taken' : timing === 'newer' ? 'nothingNew' : timing,
    tally,
    remarks: [...leftOut, ...toSettle(session, intake.records)],
  }
}

async function renewKeys(session: Session, invitation: Invitation): Promise<Outcome> {
  const { team, to, pairing, invitedAt } = invitation
  const link = session.ledger.get(LINK, COMMITTEE)
  if (link?.team !== team || link.member !== to)
    throw new Refusal(phrases.invitationElsewhere, { to })
  if (link.pairing === pairing) return { from: COMMITTEE, outcome: 'repeated', remarks: [] }
  if (Date.parse(invitedAt) <= Date.parse(link.invitedAt)) throw new Refusal(phrases.otherKeys)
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
