import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { formerHolders, withoutGrant } from '#core/features/access/entitlement'
import { storagePhrases as phrases } from '#core/journal/workspace.phrases'
import { fingerprint } from '#core/lib/text/fingerprint'
import type { Params } from '#core/lib/text/message'
import type { StorageWarning } from '#host/contract/safekeeping'
import { isConflictCopy } from './journal'
import { keyFileOf, originalOf } from './key-files'
import { conflictCopiesAmong } from './manifest'
import { DRAFTS, JOURNAL, KEYS, namesIn, pathIn } from './parts'
import type { Session } from './session'

/** Two laptops' clocks may differ by this much with neither being wrong. */
const CLOCK_TOLERANCE_MS = 10 * 60_000

export type Found = Omit<StorageWarning, 'seen'>

/** What is amiss in an open workspace's folder, or was mended, gravest first. */
export async function findingsOf(session: Session): Promise<Found[]> {
  const { journal, drafts, continuity, mended } = session
  const { folder, memberId } = session.options
  const segments = (kind: string) =>
    [...journal.segments].flatMap(([name, { fault }]) =>
      fault?.kind === kind ? pathIn(folder, JOURNAL, name) : [],
    )
  const draftFiles = (kind: string, mended?: boolean) =>
    [...drafts.stored.files].flatMap(([name, { fault, draft }]) =>
      fault === kind && (mended ?? !!draft) === !!draft ? pathIn(folder, DRAFTS, name) : [],
    )
  const keys = (await namesIn(folder, KEYS).catch(() => [])).filter(
    (name) => originalOf(name) !== name,
  )
  const ownKeys = keys.filter((name) => originalOf(name) === keyFileOf(memberId))
  const conflictCopies = [
    ...[...journal.segments.keys()].filter(isConflictCopy).map((name) => join(JOURNAL.name, name)),
    ...keys.filter((name) => !ownKeys.includes(name)).map((name) => join(KEYS.name, name)),
    ...conflictCopiesAmong(await readdir(folder).catch(() => [])),
  ]
  const orphans = continuity.missingParents().map(({ id }) => id)
  const latest = continuity.latest()
  const clockIsBehind = Date.parse(latest) - Date.now() > CLOCK_TOLERANCE_MS

  return [
    ...aboutFiles('damagedJournal', 'error', segments('damaged')),
    ...aboutFiles('damagedDraft', 'error', draftFiles('damaged', false)),
    ...aboutFiles('waiting', 'warning', [...segments('waiting'), ...draftFiles('waiting')]),
    ...(orphans.length ? [finding('missingParents', 'warning', orphans)] : []),
    ...(clockIsBehind
      ? [finding('clockBehind', 'warning', latest.slice(0, 10), { at: Date.parse(latest) })]
      : []),
    ...aboutFiles(
      'twoPassphrases',
      'warning',
      ownKeys.map((name) => pathIn(folder, KEYS, name)),
    ),
    ...(mended ? [finding('mended', 'note', [mended, session.openedAt], { count: mended })] : []),
    ...aboutFiles('mendedDraft', 'note', draftFiles('damaged', true)),
    ...aboutFiles('torn', 'note', segments('torn')),
    ...aboutFiles(
      'conflictCopies',
      'note',
      conflictCopies.map((path) => join(folder, path)),
    ),
  ]
}

/** Who or what lacks the workspace's key, or should. It is for those who can put that right. */
export async function accessFindingsOf(session: Session): Promise<Found[]> {
  const standing = await session.standing()
  const about = (kind: StorageWarning['kind'], ids: string[]) =>
    ids.length ? [finding(kind, 'warning', ids, { ids: ids.join(', '), count: ids.length })] : []
  return [
    ...about('noRecoveryKey', session.keys.lacksRecoveryKey ? [session.keyGeneration] : []),
    ...about('lockedOut', standing.holders.hasRotated ? withoutGrant(standing) : []),
    ...about('formerHolders', formerHolders(standing)),
  ]
}

/** `subject` tells one occurrence from the next, so that having seen one hides no other. */
export function finding(
  kind: StorageWarning['kind'],
  severity: StorageWarning['severity'],
  subject: unknown,
  params?: Params,
): Found {
  const id = fingerprint([kind, subject]).slice(0, 16)
  return { id, kind, severity, message: { ...phrases[kind], params }, files: [] }
}

function aboutFiles(
  kind: StorageWarning['kind'],
  severity: StorageWarning['severity'],
  files: string[],
) {
  return files.length ? [{ ...finding(kind, severity, files, { count: files.length }), files }] : []
}
