import { dialog, type BrowserWindow } from 'electron'
import { say, type Language, type Phrase } from '#core/lib/text/message'
import { menuPhrases as phrases } from './menu.phrases'

// How long the page is given to save its last keystrokes before anyone is asked.
const SAVING_MS = 1000

/** Whether the user took the second choice. The first is the safe one, and Escape's. */
async function confirms(window: BrowserWindow, language: Language, ...texts: Phrase[]) {
  const [message = '', ...buttons] = texts.map((text) => say(text, language))
  // Not the blocking dialog: the page's saves pass through this process.
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message,
    buttons,
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  })
  return response === 1
}

/** The page objects to closing while it holds text that is not on the disk, and starts saving it. */
export function askBeforeLosingText(window: BrowserWindow, language: () => Language): void {
  let stage: 'idle' | 'closing' | 'saving' | 'retrying' | 'asking' = 'idle'

  function retry() {
    stage = 'retrying'
    if (!window.isDestroyed()) window.close()
  }

  async function ask() {
    stage = 'asking'
    if (await confirms(window, language(), phrases.unsaved, phrases.stay, phrases.closeAnyway))
      window.destroy()
    stage = 'idle'
  }

  window.on('close', () => {
    if (stage === 'idle') stage = 'closing'
  })
  window.webContents.on('will-prevent-unload', () => {
    if (stage === 'retrying') void ask()
    if (stage !== 'closing') return
    stage = 'saving'
    setTimeout(retry, SAVING_MS)
  })
}

/** A page that has crashed leaves a blank window. The Host is still running, with all that was saved. */
export function offerReloadAfterCrash(window: BrowserWindow, language: () => Language): void {
  async function ask() {
    if (await confirms(window, language(), phrases.crashed, phrases.reload, phrases.quit))
      window.destroy()
    else window.webContents.reload()
  }

  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason !== 'clean-exit' && !window.isDestroyed()) void ask()
  })
}
