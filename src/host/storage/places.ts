import { existsSync } from 'node:fs'
import { basename, isAbsolute, join, relative, sep } from 'node:path'
import { workspacePhrases as phrases } from '#core/journal/workspace.phrases'
import { fingerprint } from '#core/lib/text/fingerprint'
import { Refusal } from '#core/lib/text/problem'
import type { BackupFolders } from './backups'
import type { HostContext } from './context'
import { refuseIfPublished } from './disk/published'
import { isUnfinished, type Manifest } from './manifest'
import { outerOf, ownFolderIn } from './own-workspaces'

/** The copy gets a folder of its own, so that several workspaces can share one backup drive. */
export function backupFolderIn(parent: string, folder: string, { id }: Manifest): string {
  const suffix = ` (backup ${id.slice(0, 8)})`
  // Whoever picks the backup itself means to go on with it.
  const copy = parent.endsWith(suffix) ? parent : join(parent, basename(folder) + suffix)
  if (isWithin(copy, folder)) throw new Refusal(phrases.backupInside)
  return refuseIfPublished(copy)
}

/** The name of the workspace that a folder is the backup of, if it is one. */
export function backedUpName(folder: string, { id }: Manifest): string | undefined {
  const suffix = ` (backup ${id.slice(0, 8)})`
  return folder.endsWith(suffix) ? basename(folder).slice(0, -suffix.length) : undefined
}

/** Where this laptop keeps a workspace's copies. The example needs no spare. */
export function backupFoldersOf(
  context: HostContext,
  folder: string,
  { id, openKey }: Manifest,
): BackupFolders {
  const { settings, options } = context
  const remembered = settings.workspace(folder)
  const known = remembered?.id === id ? remembered : undefined
  const spare = join(options.home, `spare-${fingerprint([id, folder]).slice(0, 12)}`)
  const outer = settings.workspace(outerOf(folder) ?? '')
  if (outer) {
    const { backupFolder, spareFolder } = backupFoldersOf(context, outer.folder, outer)
    const inside = (copy?: string) => copy && ownFolderIn(copy, basename(folder))
    return {
      backupFolder: known?.backupFolder ?? inside(backupFolder),
      spareFolder: inside(spareFolder),
    }
  }
  return {
    backupFolder: known?.backupFolder,
    spareFolder: openKey ? undefined : (known?.spareFolder ?? spare),
  }
}

export function snapshotFileOf({ options }: HostContext, folder: string, { id }: Manifest): string {
  return join(options.home, `snapshot-${fingerprint([id, folder]).slice(0, 12)}`)
}

export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

export function workspaceFolderIn(parent: string, name: string): string {
  if (!name.trim() || /[/\\:*?"<>|\p{Cc}]|\.$/u.test(name.trim()))
    throw new Refusal(phrases.badName)
  return refuseIfPublished(join(parent, name.trim()))
}

/** `name` inside `parent`, numbered if need be, so that a restore never writes over anything. */
export function freeFolderIn(parent: string, name: string, taken: string[] = []): string {
  refuseIfPublished(parent)
  for (let copy = 1; ; copy++) {
    const folder = join(parent, copy === 1 ? name : `${name} (${copy})`)
    if (!taken.includes(folder) && (!existsSync(folder) || isUnfinished(folder))) return folder
  }
}
