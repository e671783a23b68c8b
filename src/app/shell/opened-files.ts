import { host } from '#app/host/client'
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
  window.osmark?.onFileOpened(() => (turn = turn.then(openWaiting)))
}
