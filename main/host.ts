import { proxy } from 'comlink'
import { session } from 'electron'
import { hostPhrases } from '#core/journal/workspace.phrases'
import type { CheckReport } from '#host/contract/support'
import type { Reply } from '#host/contract/wire'
import { startHost } from '#host/server/thread'

export interface DesktopHost {
  call(json: string): Promise<string>
  grant(path: string): Promise<string>
  offer(path: string): Promise<void>
  /** Gives the number of calls to models that are under way. */
  pauseRuns(): Promise<number>
  finishCalls(): Promise<void>
  close(): Promise<void>
  whenChecked(): Promise<CheckReport>
}

const GONE = JSON.stringify({ refusal: hostPhrases.unreachable, revision: 0 } satisfies Reply)

/**
 * The Host, started again at the next call if its thread dies. The window outlives it, so the page
 * keeps what was typed, and saves it once its member has unlocked again.
 */
export function superviseHost(root: string): DesktopHost {
  // The installers leave the Host's code and the example outside the archive, as plain files.
  const unpacked = root.replace(/app\.asar(?=[/\\]?$)/, 'app.asar.unpacked')
  let running: ReturnType<typeof start> | undefined = start()

  function start() {
    const waiting = new Set<(reply: string) => void>()
    const thread = startHost(unpacked, { nativeDialogs: true }, () => {
      running = undefined
      for (const answer of waiting) answer(GONE)
    })
    // Chromium knows Windows's proxy settings and runs a company's script for them. Node does neither.
    void thread.askForProxies(
      proxy((address: string) => session.defaultSession.resolveProxy(address)),
    )
    return { thread, waiting }
  }

  const current = () => (running ??= start())
  return {
    call(json) {
      const { thread, waiting } = current()
      return new Promise((answer, fail) => {
        waiting.add(answer)
        void thread
          .call(json)
          .then(answer, fail)
          .finally(() => waiting.delete(answer))
      })
    },
    grant: (path) => current().thread.grant(path),
    offer: (path) => current().thread.offer(path),
    pauseRuns: async () => (await running?.thread.pauseRuns()) ?? 0,
    finishCalls: async () => running?.thread.finishCalls(),
    whenChecked: () => current().thread.whenChecked(),
    close: async () => running?.thread.close(),
  }
}
