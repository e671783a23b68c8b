import { mayWrite } from '#core/features/authoring/permissions'
import { COMMITTEE, LINK } from '#core/journal/links'
import { MEMBER, membersOf, presentMembers } from '#core/journal/members'
import { randomKey, type Change } from '#core/journal/record'
import { teamOf } from '#core/journal/team-id'
import { workspacePhrases as phrases } from '#core/journal/workspace.phrases'
import { oncePerObject } from '#core/lib/collections'
import { Refusal } from '#core/lib/text/problem'
import { enterDrafts } from '#host/features/authoring/saving'
import { enrol, newRecoveryKey } from '#host/storage/access'
import type { HostContext } from '#host/storage/context'
import { sweep } from '#host/storage/disk/unfinished'
import { findingsOf } from '#host/storage/findings'
import { Keyring } from '#host/storage/keyring'
import { buildWorkspace, readManifest, type Manifest } from '#host/storage/manifest'
import { ownFoldersIn } from '#host/storage/own-workspaces'
import { PARTS, pathIn } from '#host/storage/parts'
import { backupFolderIn, backupFoldersOf, snapshotFileOf } from '#host/storage/places'
import { Presence } from '#host/storage/presence'
import { newWorkspaceKey, type WorkspaceKey } from '#host/storage/seal'
import { Session } from '#host/storage/session'
import { setUnkeptKey } from '#host/storage/unkept-key'

export interface Founding {
  folder: string
  memberId: string
  /** The first records. They must include the member. */
  changes: Change[]
  backupParent?: string
}

export const presenceOf = oncePerObject(({ options }: HostContext) => new Presence(options.home))

export async function leave(context: HostContext): Promise<void> {
  const session = context.current
  context.current = undefined
  context.screenLocked = false
  if (!session) return
  // A draft that cannot be entered now is still on the disk, and is entered later.
  await enterOwnDrafts(session).catch(() => undefined)
  await context.beforeLeaving?.(session)
  await session.close()
  await presenceOf(context).withdraw()
}

/** Puts in the journal what the member was still typing, so that others and packets have it. */
export async function enterOwnDrafts(session: Session): Promise<void> {
  if (mayWrite(session.member)) await enterDrafts(session)
}

/** Opens a workspace whose key is in hand, and makes it the Host's current one. */
export async function enter(
  context: HostContext,
  folder: string,
  key: WorkspaceKey,
  memberId: string,
  identities?: string[],
): Promise<Session> {
  const manifest = await readManifest(folder)
  await leave(context)
  const session = await Session.open({
    folder,
    manifest,
    key,
    identities,
    memberId,
    device: context.settings.values.device,
    returning: context.settings.workspace(folder)?.openedBy?.includes(memberId),
    snapshotFile: snapshotFileOf(context, folder, manifest),
    ...backupFoldersOf(context, folder, manifest),
  })
  await refuseIfNoMember(session)
  await session.writability.check()
  context.current = session
  // A full disk must not keep anyone from reading their work.
  await rememberNames(context, session).catch(() => undefined)
  await Promise.all(PARTS.map((part) => sweep(pathIn(folder, part))))
  void session.backups.update()
  return session
}

async function refuseIfNoMember(session: Session) {
  const id = session.options.memberId
  if (!session.ledger.get(MEMBER, id)) {
    // The member's own record may be in the very file that cannot be read.
    const [cause] = (await findingsOf(session)).filter(({ files }) => files.length)
    const [path] = cause?.files ?? []
    if (path)
      throw new Refusal(cause?.kind === 'waiting' ? phrases.notDownloaded : phrases.lostMember, {
        path,
      })
  }
  if (session.member.removed) throw new Refusal(phrases.removedMember, { id })
}

/** Who has a passphrase to a folder, or to a workspace of their own inside it. */
export async function membersAt(folder: string): Promise<string[]> {
  const [shared, own] = [await new Keyring(folder).memberIds(), await ownFoldersIn(folder)]
  return [...new Set([...shared, ...own.keys()])].sort()
}

export async function rememberNames(context: HostContext, session: Session): Promise<void> {
  const { folder, manifest, memberId } = session.options
  const everyone = presentMembers(session.ledger)
  const local = manifest.openKey ? everyone : await membersAt(folder)
  const openedBy = context.settings.workspace(folder)?.openedBy ?? []
  const names = membersOf(session.ledger).flatMap(({ id, name }) =>
    name && local.includes(id) ? [[id, name] as const] : [],
  )
  const link = session.ledger.get(LINK, COMMITTEE)
  await context.settings.remember(folder, manifest.id, {
    team: teamOf(session.ledger, manifest.id),
    names: Object.fromEntries(names),
    members: manifest.openKey ? everyone : undefined,
    openedBy: [...openedBy.filter((id) => id !== memberId), memberId],
    joined: link && {
      team: link.team,
      member: link.member,
      pairing: link.pairing,
      asCommittee: link.asCommittee,
    },
  })
}

/** Creates a workspace and enters it. Returns its recovery key. */
export async function createWorkspace(
  context: HostContext,
  founding: Founding,
  passphrase: string,
): Promise<string> {
  const { folder, memberId, backupParent } = founding
  const manifest = { id: randomKey() }
  const backupFolder = backupParent && backupFolderIn(backupParent, folder, manifest)
  const key = newWorkspaceKey()
  const { first, recoveryKey } = await buildWorkspace(folder, manifest, async () => {
    const first = await found(context, founding, manifest, key)
    await enrol(first, passphrase)
    return { first, recoveryKey: await newRecoveryKey(first, { isFirst: true }) }
  })
  await setUnkeptKey(context, first, recoveryKey)
  await context.settings.remember(folder, manifest.id, { backupFolder })
  await enter(context, folder, key, memberId, first.keys.credentials.identities)
  return recoveryKey
}

/** Writes a new workspace's first records. */
export async function found(
  { settings }: HostContext,
  { folder, memberId, changes }: Founding,
  manifest: Manifest,
  key: WorkspaceKey,
): Promise<Session> {
  const { device } = settings.values
  const session = await Session.open({ folder, manifest, key, memberId, device })
  await session.commit(changes)
  return session
}
