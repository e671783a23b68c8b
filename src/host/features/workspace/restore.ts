import { basename, dirname } from 'node:path'
import { MODEL_CONSENT, MODEL_KEY } from '#core/features/judges/kinds'
import { TASK } from '#core/features/packets/tasks'
import { heldOutSince, keepsHidden } from '#core/features/releases/still-hidden'
import { ASSIGNMENT } from '#core/journal/assignments'
import { NOTE } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { hasJoined, LINK, RECIPIENTS, REPLY_KEY, SECRET_KEYS } from '#core/journal/links'
import { LOOK } from '#core/journal/looks'
import { MEMBER } from '#core/journal/members'
import { workspacePhrases as phrases } from '#core/journal/workspace.phrases'
import { sumOf } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import { Refusal } from '#core/lib/text/problem'
import { SCORINGS_SEEN } from '#core/model/review-notes'
import { copiesIn } from '#host/storage/backups'
import type { HostContext } from '#host/storage/context'
import { copyDrafts, copyKeys, copySegments } from '#host/storage/copying'
import { writeAtomically } from '#host/storage/disk/write'
import { Journal } from '#host/storage/journal'
import { buildWorkspace, readManifest, type Manifest } from '#host/storage/manifest'
import { copyOwnWorkspaces } from '#host/storage/own-workspaces'
import { DRAFTS, JOURNAL, listPart, pathIn } from '#host/storage/parts'
import { backedUpName, backupFoldersOf, freeFolderIn, isWithin } from '#host/storage/places'
import type { Point, RestorePoints } from '#host/storage/restore-points'
import type { Session } from '#host/storage/session'
import { enter } from './lifecycle'

// Every restore makes a new folder. None writes to a workspace that exists, so none can undo work.

/** What a workspace that is not open can be restored from. */
export interface Restorable {
  name: string
  manifest: Manifest
  /** The fullest first. */
  sources: string[]
  backupFolder?: string
  spareFolder?: string
}

/** `folder` is a backup, or a workspace whose copies this laptop knows of. It may be gone. */
export async function restorableAt(
  context: HostContext,
  folder: string,
): Promise<Restorable | undefined> {
  const own = await readManifest(folder).catch(() => undefined)
  const name = own && backedUpName(folder, own)
  if (own && name) return { name, manifest: own, sources: [folder], backupFolder: folder }

  const known = context.settings.workspace(folder)
  if (!known) return undefined
  const folders = backupFoldersOf(context, folder, known)
  const copies = []
  for (const source of copiesIn(folders)) {
    const manifest = await readManifest(source).catch(() => undefined)
    if (manifest?.id === known.id) copies.push({ source, manifest, size: await sizeOf(source) })
  }
  const [fullest] = copies.sort((a, b) => b.size - a.size)
  if (!fullest) return undefined
  // What is left of the folder may have lines that no copy has yet.
  const sources = [...copies.map(({ source }) => source), folder]
  return { name: basename(folder), manifest: fullest.manifest, sources, ...folders }
}

/** The first source has the last word. */
async function copyReviewers(sources: string[], target: string) {
  for (const source of sources.toReversed()) await copyOwnWorkspaces(source, target)
}

async function sizeOf(workspace: string) {
  return sumOf(
    (await listPart(workspace, JOURNAL).catch(() => undefined))?.values() ?? [],
    ({ size }) => size,
  )
}

/** Needs no key: it copies sealed files. Returns the new folder, which keeps the same backup. */
export async function restoreLatest(
  context: HostContext,
  from: string,
  parent: string,
): Promise<string> {
  const restorable = await restorableAt(context, from)
  if (!restorable) throw new Refusal(phrases.noBackup, { folder: from })
  const { name, manifest, sources, backupFolder, spareFolder } = restorable
  // Not where it was: its drive may come back.
  const folder = freeFolderIn(parent, name, [from])
  await buildWorkspace(folder, manifest, async () => {
    await copySegments(sources, folder)
    await copyKeys(sources, folder)
    await copyDrafts(sources, folder)
    await copyReviewers(sources, folder)
  })
  await context.settings.carryOver(from, folder, manifest.id, { backupFolder, spareFolder })
  await context.settings.remember(folder, manifest.id, { restored: true })
  return folder
}

/** Writes a whole copy of the open workspace, from its folder or, failing that, its backups. */
export async function copyWorkspace(session: Session, target: string): Promise<void> {
  const { folder, manifest } = session.options
  if (isWithin(target, folder)) throw new Refusal(phrases.backupInside)
  const sources = [folder, ...session.backups.folders]
  await buildWorkspace(target, manifest, async () => {
    await copySegments(sources, target)
    await copyDrafts(sources, target)
    await session.drafts.stored.copyTo(target)
    await session.keys.copyTo(target)
    await copyReviewers(sources, target)
    if ((await copyKeys(sources, target)) === 0 && !manifest.openKey)
      throw new Refusal(phrases.noKeys, { folder })
  })
}

/** Goes on in another folder with all that is in memory, when this one takes no more writes. */
export async function moveTo(context: HostContext, parent: string): Promise<void> {
  const left = context.session()
  const { folder: from, manifest, memberId } = left.options
  const { key, identities } = left.keys.credentials
  const folder = freeFolderIn(parent, basename(from), [from])
  await copyWorkspace(left, folder)
  // On a full disk the settings may not be written, and hold all the same for this launch.
  await context.settings
    .carryOver(from, folder, manifest.id, backupFoldersOf(context, from, manifest))
    .catch(() => undefined)
  const session = await enter(context, folder, key, memberId, identities)
  await session.takeIn([...left.ledger.records()])
}

/** The points of all of a workspace's copies, newest first, each state once. */
export async function pointsOf(session: Session): Promise<(Point & { in: RestorePoints })[]> {
  const byDigest = new Map<string, Point & { in: RestorePoints }>()
  for (const { points } of session.backups.mirrors)
    for (const point of await points.list().catch(() => []))
      if (!byDigest.has(point.digest)) byDigest.set(point.digest, { ...point, in: points })
  return [...byDigest.values()].sort((a, b) => compareText(b.at, a.at))
}

/** Makes beside the open workspace a copy of it as it was, and opens that. */
export async function restorePoint(context: HostContext, digest: string): Promise<void> {
  const session = context.session()
  const { folder: current, manifest, memberId } = session.options
  const { key, identities } = session.keys.credentials
  const point = (await pointsOf(session)).find((one) => one.digest === digest)
  const content = await point?.in.read(point)
  if (!point || !content) throw new Refusal(phrases.lostPoint)
  const folder = freeFolderIn(dirname(current), `${basename(current)} ${localDay(point.at)}`)
  const sources = [point.in.copy, current, ...session.backups.folders]

  await buildWorkspace(folder, manifest, async () => {
    await copySegments(sources, folder, content.segments)
    const copied = await listPart(folder, JOURNAL)
    if (Object.entries(content.segments).some(([name, end]) => (copied.get(name)?.size ?? 0) < end))
      throw new Refusal(phrases.lostPoint)
    await new Journal(folder, session.journal.seal).append(irrevocable(session.ledger))
    await copyKeys([current, ...session.backups.folders], folder)
    await copyReviewers([current, ...session.backups.folders], folder)
    for (const [name, line] of Object.entries(content.drafts))
      await writeAtomically(pathIn(folder, DRAFTS, basename(name)), line)
  })
  await context.settings.remember(folder, manifest.id, {
    earlier: { at: point.at, of: current },
    restored: true,
  })
  const earlier = await enter(context, folder, key, memberId, identities)
  // A remote member publishes nothing, and their cases' marks are the committee's.
  if (!hasJoined(earlier.ledger)) await earlier.commit(heldOutSince(earlier.ledger, session.ledger))
}

/** Going back in time must not give back a role, a key, a task, a consent or a name, nor make anyone blind again. */
function irrevocable(ledger: Ledger) {
  const kinds = [
    MEMBER,
    LINK,
    SECRET_KEYS,
    REPLY_KEY,
    RECIPIENTS,
    MODEL_CONSENT,
    MODEL_KEY,
    ASSIGNMENT,
    TASK,
    LOOK,
  ].map(({ name }) => name)
  return [...ledger.records()].filter(
    (record) =>
      kinds.includes(record.kind) ||
      keepsHidden(ledger, record) ||
      (record.kind === NOTE.name && ledger.get(NOTE, record.key)?.topic === SCORINGS_SEEN.name),
  )
}

function localDay(iso: string) {
  const date = new Date(iso)
  return new Date(+date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}
