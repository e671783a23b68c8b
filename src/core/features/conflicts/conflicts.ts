import { CASE } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { LINK } from '#core/journal/links'
import type { Link } from '#core/journal/link.schema'
import { MEMBER, memberChange } from '#core/journal/members'
import type { Change, Kind } from '#core/journal/record'
import { subjectOf } from '#core/journal/unsettled'
import { workspacePhrases as phrases } from '#core/journal/workspace.phrases'
import { sameContent } from '#core/lib/text/fingerprint'
import { Refusal } from '#core/lib/text/problem'
import { withExamples, type Benchmark } from '#core/model/benchmark'
import type { Member } from '#core/model/member.schema'
import { differencesAmong, type Difference } from './differences'

/** Something that two laptops changed differently, and that a person must settle. */
export interface Conflict {
  kind: string
  key: string
  /** What people call it: a case's number, a member's id, an edition. */
  name: string
  /** None where the viewer has a response to score in that case, and so must not look. */
  sides: { id: string; author: string; at: string }[]
  /** Between what choosing each side would leave. None for a case, which its own screen compares. */
  differences: Difference[]
}

/** `visible` is the benchmark less what the committee member who asks must not see. */
export function conflictsIn(ledger: Ledger, whole: Benchmark, visible: Benchmark): Conflict[] {
  return ledger.unsettled().map(({ kind, key }) => {
    const about = subjectOf(ledger, kind, key)
    const holding = ({ cases }: Benchmark) =>
      cases.find((entry) => [entry, ...withExamples(entry)].some(({ key }) => key === about))
    const entry = holding(whole)
    const heads = entry && !holding(visible) ? [] : ledger.heads(kind, key)
    const outcomes = heads.map(({ id }) => shownOf(kind, ledger.settling(kind, key, id).body))
    return {
      kind: kind.name,
      key,
      name: entry ? `${entry.document.case_id} · ${entry.version}` : key,
      sides: heads.map(({ id, author, at }) => ({ id, author, at })),
      differences: kind === CASE ? [] : differencesAmong(outcomes),
    }
  })
}

/** Keys and their names mean nothing to the person who chooses. */
function shownOf(kind: Kind, body: unknown) {
  if (kind !== LINK || !body) return body
  const { invitedAt, peer, confirmed } = body as Link
  return { invitedAt, answered: !!peer, confirmed }
}

/** `seen` is the conflict as the person saw it, and `now` as they would see it now. */
export function settlement(
  ledger: Ledger,
  now: Conflict[],
  seen: Conflict,
  chosen: string,
): Change {
  const { kind } = ledger.unsettled().find((one) => one.kind.name === seen.kind) ?? {}
  const same = now.find((one) => one.kind === seen.kind && one.key === seen.key)
  const isOffered = kind !== CASE && same?.sides.some(({ id }) => id === chosen)
  if (!kind || !isOffered || !sameContent(same?.sides, seen.sides))
    throw new Refusal(phrases.conflictChanged)
  const settling = ledger.settling(kind, seen.key, chosen)
  const checked = kind === MEMBER ? memberChange(ledger, settling.body as Member) : settling
  return { ...checked, parents: settling.parents }
}
