import { oncePerObject } from '#core/lib/collections'
import { caseFingerprint } from '#core/model/benchmark'
import type { CaseContent } from '#core/model/case.schema'
import { frozenKeys } from '#core/model/edition'
import { markingFingerprint } from '#core/model/stamp'
import { EDITION } from './editions'
import { CASE, RESPONSE, SCORING } from './kinds'
import type { Ledger } from './ledger'
import type { JournalRecord, Kind } from './record'
import { releasesOf, type StoredRelease } from './releases'

const WORK: Kind[] = [CASE, RESPONSE, SCORING]
export const PINNED_KINDS = [EDITION, ...WORK].map(({ name }) => name)

const earliestOfEach = oncePerObject((releases: StoredRelease[]) =>
  releases.filter(
    ({ body: { froze } }, at) =>
      froze && releases.findIndex(({ body }) => body.froze?.edition === froze.edition) === at,
  ),
)

/** The freeze that holds the edition, case, response or scoring under this key. */
export function freezeHolding(ledger: Ledger, key: string): StoredRelease | undefined {
  return earliestOfEach(releasesOf(ledger)).find(
    ({ body }) => body.froze?.edition === key || frozenKeys(body).has(key),
  )
}

const pinnedIds = oncePerObject(({ body }: StoredRelease) => new Set(body.froze?.revisions))

/** Of one thing's revisions, those that were frozen. A laptop that had not heard may add others. */
export function pinnedAmong<Revision extends JournalRecord>(
  ledger: Ledger,
  revisions: Revision[],
): Revision[] | undefined {
  const { kind = '', key = '' } = revisions[0] ?? {}
  const freeze = PINNED_KINDS.includes(kind) && freezeHolding(ledger, key)
  if (!freeze) return undefined
  const named = revisions.filter(({ id }) => pinnedIds(freeze).has(id))
  if (named.length) return named
  const earlier = revisions.filter(({ at, body }) => body && at <= freeze.at)
  const isStamped = ({ body }: Revision) => {
    const content = body as CaseContent
    const [text, gold] = [caseFingerprint(content.document), markingFingerprint(content)]
    return freeze.body.stamps.some((stamp) => stamp.text === text && stamp.gold === gold)
  }
  const held = (kind === CASE.name && earlier.findLast(isStamped)) || earlier.at(-1)
  return held && [held]
}

/** The keys of a freeze that have a revision which it neither holds nor follows. */
export function changedSince(ledger: Ledger, { body }: StoredRelease): string[] {
  return (body.froze?.keys ?? []).filter((key) =>
    WORK.some((kind) => {
      const revisions: JournalRecord[] = ledger.history(kind, key)
      const pinned = revisions.length > 1 && pinnedAmong(ledger, revisions)
      if (!pinned) return false
      const replaced = new Set(revisions.flatMap(({ parents }) => parents))
      return revisions.some((one) => !replaced.has(one.id) && !pinned.includes(one))
    }),
  )
}
