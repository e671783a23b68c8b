import { message, type Message } from '#core/lib/text/message'
import { pickPath } from '#app/data/host/pick-path'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import { useAction, type Action } from '#app/ui/use-action'

/** Asks for a folder, has `write` save a file in it, and says where. */
export function useSave(title: Message, write: (folder: string) => Promise<string>): Action<[]> {
  return useAction(async () => {
    const folder = await pickPath({ kind: 'folder', title: t(title) })
    if (folder) notify(message(common.writtenTo, { path: await write(folder) }))
  })
}
