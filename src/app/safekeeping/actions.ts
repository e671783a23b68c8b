import { message } from '#core/text/message'
import { useDrafts } from '#app/drafts/store'
import { host } from '#app/host/client'
import { pickPath } from '#app/host/pick-path'
import { t } from '#app/language'
import { backup, safekeeping } from '#app/locales/safekeeping'
import { notify } from '#app/ui/toasts'
import { useWorkspace } from '#app/workspace/store'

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
