import { message } from '#core/lib/text/message'
import { useDrafts } from '#app/data/drafts'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { useWorkspace } from '#app/data/workspace'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import { backup, safekeeping } from './safekeeping.phrases'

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
