import { EVIDENCE_FILE } from '#core/features/evidence/evidence'
import type { Ledger } from '#core/journal/ledger'
import type { Link, Received, Recipients } from '#core/journal/link.schema'
import { joinRecipients, RECEIVED, RECIPIENTS, SENT } from '#core/journal/links'
import { change, randomKey, type Change } from '#core/journal/record'
import { sameContent } from '#core/lib/text/fingerprint'
import type { Packet } from './packet.schema'

// What each end of a link knows of the other. No clock comes into it: a packet names those before it.

export type Timing = 'newer' | 'repeated' | 'late'

const ACKNOWLEDGED = 20

const receivedOn = (ledger: Ledger, line: string) =>
  ledger.history(RECEIVED, line).flatMap(({ body }) => body ?? [])

/** One that another laptop wrote meanwhile, or one from before a restore, is as new as any. */
export function timingOf(ledger: Ledger, line: string, { id, serial = 0 }: Packet): Timing {
  const received = receivedOn(ledger, line)
  if (id && received.some(({ packet }) => packet === id)) return 'repeated'
  if (id) return received.some(({ skipped }) => skipped?.includes(id)) ? 'late' : 'newer'
  const newest = ledger.get(RECEIVED, line)
  if (newest?.packet || serial < (newest?.serial ?? 0)) return 'late'
  return serial === newest?.serial ? 'repeated' : 'newer'
}

/** The record that a packet has been opened. */
export function receipt(
  ledger: Ledger,
  line: string,
  packet: Packet,
  learnt: Partial<Received>,
): Change {
  const known = new Set(openedOn(ledger, line))
  const { id, serial, acknowledges = 0, opened, digest, clock } = packet
  return change(RECEIVED, line, {
    ...{ serial: serial ?? (ledger.get(RECEIVED, line)?.serial ?? 0) + 1, acknowledges },
    ...{ recordIds: [], packet: id, opened, digest, clock, ...learnt },
    skipped: packet.follows?.filter((earlier) => !known.has(earlier)),
  })
}

function openedOn(ledger: Ledger, line: string) {
  return receivedOn(ledger, line).flatMap(({ skipped = [], packet = [] }) => skipped.concat(packet))
}

/** Where a new packet stands among the others. */
export function headingOf(
  ledger: Ledger,
  { pairing }: Link,
): Pick<Packet, 'id' | 'follows' | 'opened'> {
  return {
    id: randomKey().slice(-12),
    follows: ledger.history(SENT, pairing).flatMap(({ body }) => body?.packet ?? []),
    opened: openedOn(ledger, pairing).slice(-ACKNOWLEDGED),
  }
}

/** The record that a packet has been written or, with none, that one is due after a restore. */
export function dispatch(
  ledger: Ledger,
  { pairing }: Link,
  packet?: Packet,
  digest = '',
  recordIds: string[] = [],
): Change {
  return change(SENT, pairing, {
    ...{ serial: (ledger.get(SENT, pairing)?.serial ?? 0) + 1, digest, recordIds },
    ...{ packet: packet?.id, replyTo: packet?.replyTo?.wanted[0], restored: !packet || undefined },
    answers: ledger.get(RECEIVED, pairing)?.packet,
    files: packet?.records.flatMap(({ kind, key }) => (kind === EVIDENCE_FILE.name ? key : [])),
  })
}

export interface Standing {
  /** The other end has opened the last packet that this one wrote. */
  acknowledged: boolean
  /** This end has written since it last heard. */
  hasAnswered: boolean
  /** It has been restored, and has not written since. */
  restored: boolean
}

export function standingOn(ledger: Ledger, { pairing }: Link): Standing {
  const [sent, received] = [ledger.get(SENT, pairing), ledger.get(RECEIVED, pairing)]
  return {
    acknowledged: sent?.packet
      ? !!received?.opened?.includes(sent.packet)
      : (received?.acknowledges ?? 0) >= (sent?.serial ?? Infinity),
    hasAnswered: !!sent && sent.answers === received?.packet,
    restored: !!sent?.restored,
  }
}

/** Between committee laptops: the marks of the records that the other is known to hold. */
export function heldByPeer(ledger: Ledger, pairing: string): Set<string> {
  const held = new Set<string>()
  for (const { gained = [], lost = [] } of receivedOn(ledger, pairing).sort(
    (a, b) => a.serial - b.serial,
  )) {
    for (const mark of gained) held.add(mark)
    for (const mark of lost) held.delete(mark)
  }
  return held
}

/** Whom to encrypt to: every key that the other end has asked for and not given up. */
export function recipientsOn(ledger: Ledger, pairing: string, first: string): string[] {
  const { wanted = [], retired = [], madeUnder, ended } = ledger.get(RECIPIENTS, pairing) ?? {}
  const open = [first, ...wanted].filter(
    (recipient) => !retired.includes(recipient) && !ended?.includes(madeUnder?.[recipient] ?? ''),
  )
  return open.length ? open : wanted
}

export function recipientChanges(ledger: Ledger, pairing: string, asked?: Recipients): Change[] {
  const known = ledger.get(RECIPIENTS, pairing) ?? { wanted: [], retired: [] }
  const joined = joinRecipients(known, asked ?? known)
  return sameContent(joined, known) ? [] : [change(RECIPIENTS, pairing, joined)]
}
