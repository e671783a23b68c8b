import { sameContent } from '#core/lib/text/fingerprint'
import { byField, highest, latest, meanwhile } from '#core/model/merge'
import type { Ledger } from './ledger'
import {
  Link,
  Received,
  Recipients,
  ReplyKey,
  SecretKeys,
  Sent,
  type PublicKeys,
} from './link.schema'
import { change, defineKind, type Change } from './record'

// None of these kinds is part of a benchmark, so no export holds them.

/** Keyed by the other end: a member's id, or `COMMITTEE`. */
export const LINK = defineKind('link', Link, (sides) =>
  sides.own?.pairing === sides.other?.pairing && !hasTwoCards(sides.own, sides.other)
    ? byField<Link>({ confirmed: () => ({ value: true }) })(sides)
    : meanwhile<Link>((own, other) => (own.invitedAt < other.invitedAt ? other : own))(sides),
)
/** These four are keyed by a link's `pairing`. */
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

export const RECIPIENTS = defineKind('packet-recipients', Recipients, ({ own, other }) => ({
  value: own && other ? joinRecipients(own, other) : (own ?? other),
}))
/** Keyed by the generation of the workspace's key. */
export const REPLY_KEY = defineKind('reply-key', ReplyKey, latest)

export function joinRecipients(a: Recipients, b: Recipients): Recipients {
  const all = (list: 'wanted' | 'retired' | 'ended') =>
    [...new Set([...(a[list] ?? []), ...(b[list] ?? [])])].sort()
  const madeUnder = (a.madeUnder ?? b.madeUnder) && { ...a.madeUnder, ...b.madeUnder }
  const ended = (a.ended ?? b.ended) && all('ended')
  return { wanted: all('wanted'), retired: all('retired'), madeUnder, ended }
}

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

/** Whether it is that of a remote member of the committee, with a copy of the committee's records. */
export function isReplica(ledger: Ledger): boolean {
  return !!ledger.get(LINK, COMMITTEE)?.asCommittee
}

/** Those that the other end signs with. An invited member has them once they hear the words. */
export function peerKeysOf({ confirmed, peer, welcome }: Link): PublicKeys | undefined {
  return confirmed ? peer : welcome
}

export function linkChanges(peer: string, link: Link, secret: SecretKeys): Change[] {
  return [change(SECRET_KEYS, link.pairing, secret), change(LINK, peer, link)]
}
