import { existsSync, statSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Command } from 'commander'
import { judgeCommandPhrases } from '#core/features/judges/judges.phrases'
import { EXTENSION } from '#core/features/packets/extension'
import { Refusal } from '#core/lib/text/problem'
import { handOver, takeHandovers } from '#host/server/handover'
import { serveOnLoopback, type Loopback } from '#host/server/server'
import { startHost } from '#host/server/thread'
import { openWindow } from '#host/server/window'
import { makeFolder } from '#host/storage/disk/names'
import { osmarkHome } from '#host/storage/home'
import { cliPhrases } from '../cli.phrases'
import { wholeNumber } from '../whole-number'
import { onFirstSignal } from '../models/signals'
import { tell } from '../terminal'

// A browser that ends sooner handed the page to a window that was already open, or failed.
const HANDOVER_MS = 5000

export function register(program: Command, root: string): void {
  program
    .command('open')
    .description('serve the app on loopback and open its window')
    .argument('[workspace]', 'a workspace folder, which may be new, or a packet to open')
    .option('--no-window', 'only print the address')
    .option('--port <n>', 'the port (default: the last one used)', wholeNumber(0, 65535))
    .action(async (path: string | undefined, options: { window: boolean; port?: number }) => {
      const packet = path && isPacket(path) ? path : undefined
      const workspace = packet ? undefined : path
      const wantsOwnServer = !options.window || options.port !== undefined
      if (packet && !wantsOwnServer && (await handOver(osmarkHome(), packet).catch(() => false)))
        return tell(cliPhrases.handedOver, { path: packet })
      if (workspace) await refuseIfUnreadable(workspace)
      const { address } = await listen(
        (port) => serveOnLoopback(root, (json) => host.call(json), port),
        options.port,
      )
      const host = startHost(root, { nativeDialogs: false, workspace })
      const stop = () => void closeHost(host).finally(() => process.exit())
      onFirstSignal(stop)
      if (packet) await host.offer(packet)
      // On a full disk it still opens, and a later launch then serves its own window.
      await takeHandovers(osmarkHome(), (file) => void host.offer(file)).catch(() => undefined)
      console.log(address)
      if (!options.window) return

      const opened = Date.now()
      const browser = await openWindow(address, join(osmarkHome(), 'browser'))
      if (!browser) return tell(cliPhrases.openByHand)
      browser.on('error', () => tell(cliPhrases.openByHand))
      browser.on('exit', (status) => {
        if (Date.now() - opened > HANDOVER_MS) stop()
        else if (status) tell(cliPhrases.openByHand)
      })
    })
}

/** This thread lives as long as the app, so it loads the schemas only if it needs them. */
async function refuseIfUnreadable(workspace: string) {
  const { MANIFEST, readManifest } = await import('#host/storage/manifest')
  if (existsSync(join(workspace, MANIFEST))) await readManifest(workspace)
}

async function closeHost(host: ReturnType<typeof startHost>) {
  const count = await host.pauseRuns()
  if (count) tell(judgeCommandPhrases.closing, { count })
  // The work is backed up first, in case the wait is cut short.
  await host.close().finally(() => host.finishCalls())
}

/** Any file is taken for one, since mail programs rename them: the page says so if it is not. */
function isPacket(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false })
  return found ? !found.isDirectory() : path.toLowerCase().endsWith(`.${EXTENSION}`)
}

/** The page's index belongs to its origin, so the port is kept from one launch to the next. */
async function listen(
  serve: (port: number) => Promise<Loopback>,
  asked?: number,
): Promise<Loopback> {
  if (asked !== undefined)
    return serve(asked).catch(() =>
      Promise.reject(new Refusal(cliPhrases.portTaken, { port: String(asked) })),
    )
  const file = join(osmarkHome(), 'port')
  const last = Number(await readFile(file, 'utf8').catch(() => '')) || 0
  const loopback = await serve(last).catch(() => serve(0))
  if (!last)
    await makeFolder(osmarkHome())
      .then(() => writeFile(file, String(loopback.port)))
      .catch(() => undefined)
  return loopback
}
