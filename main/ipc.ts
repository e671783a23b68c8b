import { ipcMain, type BrowserWindow } from 'electron'
import { languageOf, type Language } from '#core/lib/text/message'
import { CHANNELS } from '#host/contract/desktop'
import type { PathRequest } from '#host/contract/paths'
import { askForPath } from './dialogs'
import type { DesktopHost } from './host'
import { isOwnUrl } from './protocol'

export function handleIpc(
  window: BrowserWindow,
  host: DesktopHost,
  speak: (language: Language) => void,
): void {
  // Kept, because a closed window throws when asked for it.
  const { webContents } = window

  function handle<Argument>(channel: string, respond: (argument: Argument) => unknown) {
    ipcMain.handle(channel, ({ sender, senderFrame }, argument: Argument) => {
      if (sender !== webContents || senderFrame?.parent || !isOwnUrl(senderFrame?.url))
        throw new Error('Only the app’s own page may call the Host')
      return respond(argument)
    })
  }

  handle(CHANNELS.call, (json: string) => host.call(json))
  handle(CHANNELS.language, (language: string) => speak(languageOf(language)))
  handle(CHANNELS.pickPath, async (request: PathRequest) => {
    const path = await askForPath(window, request)
    return path && host.grant(path)
  })
}
