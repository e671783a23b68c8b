import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { PACK, PACK_KEY } from '#core/journal/kinds'
import { Ledger } from '#core/journal/ledger'
import { checkPassphrase, memberChange, presentMembers } from '#core/journal/members'
import { change } from '#core/journal/record'
import { workspacePhrases as phrases } from '#core/journal/workspace.phrases'
import { Refusal } from '#core/lib/text/problem'
import { SHIPPED } from '#rubrics/shipped'
import type {
  LockedWorkspace,
  OpenWorkspace,
  WorkspaceApi,
  WorkspaceCover,
} from '#host/contract/workspace'
import type { HostContext } from '#host/storage/context'
import { sweepNoted } from '#host/storage/disk/unfinished'
import { finding } from '#host/storage/findings'
import { isUnfinished, MANIFEST, readManifest, type Manifest } from '#host/storage/manifest'
import { outerOf } from '#host/storage/own-workspaces'
import { backedUpName, workspaceFolderIn } from '#host/storage/places'
import { reasonOf } from '#host/storage/reason'
import type { Session } from '#host/storage/session'
import { ensureExample, EXAMPLE_MEMBERS, exampleFolder } from './example'
import { createWorkspace, enterOwnDrafts, leave, membersAt } from './lifecycle'
import { restorableAt, restoreLatest } from './restore'
import type { Reviewers } from './reviewers'
import { safekeepingService, safetyOf } from './safekeeping'
import { Unlocking } from './unlocking'

export function workspaceService(context: HostContext, reviewers: Reviewers): WorkspaceApi {
  const { settings, options } = context
  const named = options.workspace && context.grant(options.workspace)
  /** A folder named at launch where no workspace is, or ever was. */
  const isNew = (folder?: string): folder is string =>
    folder === named && !!folder && !hasManifest(folder) && !settings.workspace(folder)
  const defaultParent = context.grant(isNew(named) ? dirname(named) : join(homedir(), 'Osmark'))
  const tidied = sweepNoted(join(options.home, 'unfinished'))
  let selected = isNew(named) ? undefined : (named ?? settings.values.lastFolder)

  const unlocking = new Unlocking(context, reviewers)

  /** The folder that was picked, though a reviewer works in one inside it. */
  function pickedFolder() {
    const folder = context.current?.options.folder ?? selected
    if (!folder) throw new Refusal(phrases.locked)
    return outermost(folder)
  }

  const unlock = async (memberId: string, passphrase: string) =>
    unlocking.unlock(pickedFolder(), memberId, passphrase)

  async function coverOf(
    folder: string,
    manifest?: Manifest,
    session?: Session,
  ): Promise<WorkspaceCover> {
    const unprotected = !!manifest?.openKey
    const known = settings.workspace(folder)
    const everyone = session
      ? presentMembers(session.ledger)
      : (known?.members ?? EXAMPLE_MEMBERS.toSorted())
    const ids = unprotected ? everyone : await membersAt(folder).catch(() => [])
    return {
      folder,
      name: basename(folder),
      unprotected,
      members: ids.map((id) => ({ id, name: known?.names[id] })),
    }
  }

  async function describeLocked(folder: string): Promise<LockedWorkspace | undefined> {
    const { manifest, trouble } = await readManifest(folder).then(
      (manifest) => ({ manifest, trouble: undefined }),
      (error: unknown) => ({ manifest: undefined, trouble: reasonOf(error) }),
    )
    if (trouble && (folder === exampleFolder(context) || isUnfinished(folder))) return undefined
    const isBackup = !!manifest && !!backedUpName(folder, manifest)
    const isLost = !!trouble && trouble.code !== phrases.newerVersion.code
    return {
      ...(await coverOf(folder, manifest)),
      id: manifest?.id,
      trouble,
      isBackup,
      restorable: (isBackup || isLost) && !!(await restorableAt(context, folder)),
      idleMember: context.current?.options.memberId,
      lastMember: settings.workspace(folder)?.openedBy?.at(-1),
    }
  }

  async function describeOpen(session: Session): Promise<OpenWorkspace> {
    const { folder, manifest } = session.options
    const heldUp = [...reviewers.postOf(session).troubles].map(([peer, reason]) => {
      const id = outerOf(folder) ? session.member.id : peer
      return finding('heldUp', 'warning', [id, reason], { id, reason })
    })
    return {
      ...(await coverOf(outermost(folder), manifest, session)),
      ...(await safetyOf(context, session, heldUp)),
      folder,
      id: manifest.id,
      member: session.member,
      returning: !!session.options.returning,
    }
  }

  async function catchUp() {
    const session = context.current
    if (!session) return
    selected = session.options.folder
    await session.catchUp()
    const isOut = session.member.removed || session.keys.place === 'out'
    if (context.current !== session) return
    if (isOut) await leave(context)
    else reviewers.postOf(session).carrySoon()
  }

  return {
    ...safekeepingService(context),

    async state() {
      await tidied
      await catchUp()
      const session = context.screenLocked ? undefined : context.current
      return {
        open: session && (await describeOpen(session)),
        locked: !session && selected ? await describeLocked(outermost(selected)) : undefined,
        recent: settings.values.workspaces
          .filter(({ folder }) => folder !== exampleFolder(context) && !outerOf(folder))
          .map(({ folder }) => ({ folder, name: basename(folder) })),
        suggested: { parent: defaultParent, name: isNew(named) ? basename(named) : undefined },
      }
    },

    async create({ parent, name, member, passphrase, backupFolder }) {
      checkPassphrase(passphrase)
      const founding = {
        folder: workspaceFolderIn(context.picked(parent), name),
        memberId: member.id,
        changes: [memberChange(new Ledger(SHIPPED), member), change(PACK, PACK_KEY, SHIPPED.pack)],
        backupParent: backupFolder && context.picked(backupFolder),
      }
      const recoveryKey = await createWorkspace(context, founding, passphrase)
      selected = founding.folder
      return { recoveryKey }
    },

    async openExample() {
      const folder = await ensureExample(context)
      await leave(context)
      selected = folder
      const { openedBy = [], members = [] } = settings.workspace(folder) ?? {}
      await unlock(openedBy.findLast((id) => members.includes(id)) ?? EXAMPLE_MEMBERS[0], '')
    },

    async select(folder) {
      // A workspace that this laptop knows is taken even if it is gone: it can then be restored.
      const known = folder && settings.workspace(folder)?.folder
      const chosen = known || (folder && (await workspaceAt(context.picked(folder))))
      await leave(context)
      selected = chosen || undefined
      if (!selected) await settings.update({ lastFolder: undefined }).catch(() => undefined)
    },

    unlock,

    async recover(memberId, recoveryKey, newPassphrase) {
      checkPassphrase(newPassphrase)
      await unlocking.recover(pickedFolder(), memberId, recoveryKey, newPassphrase)
    },

    async lock() {
      selected = context.current?.options.folder ?? selected
      await leave(context)
    },

    async lockScreen() {
      const session = context.current
      if (!session) return
      context.screenLocked = true
      await enterOwnDrafts(session).catch(() => undefined)
      await reviewers.postOf(session).carry()
    },

    async restore(parent) {
      const from = pickedFolder()
      await leave(context)
      selected = await restoreLatest(context, from, parent ? context.picked(parent) : defaultParent)
    },
  }
}

const outermost = (folder: string) => outerOf(folder) ?? folder
const hasManifest = (folder: string) => existsSync(join(folder, MANIFEST))

/** People pick the drive that they gave for the backup, and the backup is a folder in it. */
async function workspaceAt(folder: string) {
  try {
    await readManifest(folder)
    return folder
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== phrases.notAWorkspace.code) throw error
    const inside = (await readdir(folder)).map((name) => join(folder, name)).filter(hasManifest)
    if (!inside[0] || inside.length > 1) throw error
    return inside[0]
  }
}
