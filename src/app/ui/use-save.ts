import { message, type Message } from '#core/text/message'
import { pickPath } from '#app/host/pick-path'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import { notify } from './toasts'
import { useAction, type Action } from './use-action'

/** Asks for a folder, has `write` save a file in it, and says where. */
export function useSave(title: Message, write: (folder: string) => Promise<string>): Action<[]> {
  return useAction(async () => {
    const folder = await pickPath({ kind: 'folder', title: t(title) })
    if (folder) notify(message(common.writtenTo, { path: await write(folder) }))
  })
}
