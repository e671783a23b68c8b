import { message, type Message } from '#core/lib/text/message'
import type { BackupState } from '#host/contract/safekeeping'
import { useDrafts } from '#app/data/drafts'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { useWorkspace } from '#app/data/workspace'
import { dateTime, t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import { backup, safekeeping } from './safekeeping.phrases'

/** What there is to say of a backup that is working. */
export function backupNews({ copiedAt }: BackupState): Message {
  return copiedAt ? message(backup.copied, { when: dateTime(copiedAt) }) : backup.copying
}

export async function chooseBackupFolder(): Promise<void> {
  const folder = await pickPath({ kind: 'folder', title: t(backup.title) })
  if (folder) await useWorkspace().force(() => host.workspace.setBackupFolder(folder))
}

/** The screens stay as they are, and what could not be saved is saved in the new folder. */
export async function goOnElsewhere(): Promise<void> {
  const workspace = useWorkspace()
  const parent = await pickPath({ kind: 'folder', title: t(safekeeping.move) })
  if (!parent) return
  await workspace.force(() => host.workspace.moveTo(parent))
  await useDrafts().flush()
  notify(message(safekeeping.moved, { folder: workspace.open?.folder ?? parent }))
}
