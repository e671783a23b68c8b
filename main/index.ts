import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app } from 'electron'
import { languageOf, type Language } from '#core/lib/text/message'
import { CHANNELS } from '#host/contract/desktop'
import { CHECK_QUERY } from '#host/contract/support'
import { V8_FLAGS } from '#host/server/window-flags'
import { osmarkHome } from '#host/storage/home'
import { superviseHost } from './host'
import { handleIpc } from './ipc'
import { installMenu } from './menu'
import { listenForPackets } from './packets'
import { registerScheme, servePage } from './protocol'
import { finishWork } from './quitting'
import { lockDown } from './security'
import { checkReportPath, endAfterCheck } from './self-check'
import { bringToFront, createWindow } from './window'

// Built as out/main/index.js.
const root = fileURLToPath(new URL(/* @vite-ignore */ '../..', import.meta.url))

function start(packets: ReturnType<typeof listenForPackets>) {
  const host = superviseHost(root)
  let language = languageOf(app.getLocale())
  servePage(root)
  const report = checkReportPath()
  const window = createWindow(root, () => language, report && CHECK_QUERY)
  if (report) void endAfterCheck(host, report)

  async function openPacket(path: string) {
    await host.offer(path)
    if (window.isDestroyed()) return
    window.webContents.send(CHANNELS.fileOpened)
    bringToFront(window)
  }
  const speak = (chosen: Language) => installMenu(window, (language = chosen), openPacket)

  speak(language)
  handleIpc(window, host, speak)
  packets.deliverTo((path) => void openPacket(path))

  app.on('second-instance', () => bringToFront(window))
  app.on('window-all-closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void finishWork(host, language).finally(() => app.exit())
  })
}

// The lock belongs to this folder, and `setPath` throws if it does not exist.
const profile = join(osmarkHome(), 'electron')
mkdirSync(profile, { recursive: true })
app.setPath('userData', profile)

if (app.requestSingleInstanceLock()) {
  lockDown()
  app.commandLine.appendSwitch('js-flags', V8_FLAGS)
  registerScheme()
  const packets = listenForPackets()
  // Not a top-level await: Electron is not ready until this module has finished loading.
  void app.whenReady().then(() => start(packets))
} else if (checkReportPath()) app.exit(2)
else app.quit()
