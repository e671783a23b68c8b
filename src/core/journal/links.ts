import { sameContent } from '#core/lib/text/fingerprint'
import { byField, highest, latest, meanwhile } from '#core/model/merge'
import type { Ledger } from './ledger'
import { Link, Received, SecretKeys, Sent } from './link.schema'
import { change, defineKind, type Change } from './record'

// None of these kinds is part of a benchmark, so no export holds them, and no packet lists them.

/** Keyed by the other end: a member's id, or `COMMITTEE`. */
export const LINK = defineKind('link', Link, (sides) =>
  sides.own?.pairing === sides.other?.pairing && !hasTwoCards(sides.own, sides.other)
    ? byField<Link>({ confirmed: () => ({ value: true }) })(sides)
    : meanwhile<Link>((own, other) => (own.invitedAt < other.invitedAt ? other : own))(sides),
)
/** These three are keyed by a link's `pairing`. */
export const SECRET_KEYS = defineKind('secret-keys', SecretKeys, latest)
export const SENT = defineKind(
  'packet-sent',
  Sent,
  highest(({ serial }) => serial),
)
export const RECEIVED = defineKind(
  'packet-received',
  Received,
  highest(({ serial }) => serial),
)

/** No member's id is in lower case. */
export const COMMITTEE = 'committee'

/** Confirming one card says nothing for another. */
function hasTwoCards(a?: Link, b?: Link) {
  return !!a?.peer && !!b?.peer && !sameContent(a.peer, b.peer)
}

export type Stage = 'invited' | 'toConfirm' | 'confirmed'

export function stageOf({ peer, confirmed }: Link): Stage {
  return confirmed ? 'confirmed' : peer ? 'toConfirm' : 'invited'
}

/** The names of a link's two ends, given the key that it is stored under. */
export function endsOf(peer: string, { member }: Link): { from: string; to: string } {
  return { from: peer === COMMITTEE ? member : COMMITTEE, to: peer }
}

/** Whether this is a remote member's workspace, and not the committee's. */
export function hasJoined(ledger: Ledger): boolean {
  return !!ledger.get(LINK, COMMITTEE)
}

export function linkChanges(peer: string, link: Link, secret: SecretKeys): Change[] {
  return [change(SECRET_KEYS, link.pairing, secret), change(LINK, peer, link)]
}

/** It follows the clock so that it still grows after a workspace is restored from an older copy. */
export function nextSerial(ledger: Ledger, { pairing }: Link, now: number): number {
  return Math.max(now, (ledger.get(SENT, pairing)?.serial ?? 0) + 1)
}
