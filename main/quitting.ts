import { setTimeout } from 'node:timers/promises'
import { app, dialog } from 'electron'
import { say, type Language } from '#core/lib/text/message'
import type { DesktopHost } from './host'
import { menuPhrases as phrases } from './menu.phrases'

// A backup drive that hangs must not leave a process with no window holding the lock.
const CLOSING_MS = 30_000

const inTime = <Result>(work: Promise<Result>) =>
  Promise.race([work, setTimeout(CLOSING_MS, undefined, { ref: false })]).catch(() => undefined)

/** The last writes, the backup copy and the calls that are paid for finish before Osmark ends. */
export async function finishWork(host: DesktopHost, language: Language): Promise<void> {
  // Whoever opens Osmark meanwhile gets it as soon as this one has ended.
  app.once('second-instance', () => app.relaunch())
  const count = await inTime(host.pauseRuns())
  const closed = inTime(host.close())
  if (count) await Promise.race([host.finishCalls(), givesUp(count, language)])
  else await inTime(host.finishCalls())
  await closed
}

/** Settles only if the user will not wait. Waiting is Escape's choice. */
function givesUp(count: number, language: Language) {
  return new Promise<void>((giveUp) => {
    const ask = async () => {
      const { response } = await dialog.showMessageBox({
        type: 'info',
        title: 'Osmark',
        message: say(phrases.callsUnderWay, language, { count }),
        buttons: [phrases.wait, phrases.closeNow].map((text) => say(text, language)),
        defaultId: 0,
        cancelId: 0,
        noLink: true,
      })
      if (response === 1) giveUp()
      else app.once('second-instance', () => void ask())
    }
    void ask()
  })
}
