import { host } from '#app/data/host/client'
import { showFailure } from '#app/ui/toasts'

/**
 * Hands over, one at a time, each file that the user opens with Osmark from outside it. They wait
 * in the Host, so one that started the app is not missed. Call it once.
 */
export function onOpenedFile(open: (path: string) => Promise<unknown>): void {
  async function openWaiting() {
    // The page already says so if the Host is away.
    const path = await host.paths.nextOpened().catch(() => undefined)
    if (!path) return
    await open(path).catch(showFailure)
    await openWaiting()
  }

  let turn = openWaiting()
  const look = () => (turn = turn.then(openWaiting))
  if (window.osmark) window.osmark.onFileOpened(look)
  // A browser's window cannot be told, but its user comes back to it from wherever the file was.
  else window.addEventListener('focus', () => void look())
}
