import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { _electron, chromium } from '@playwright/test'
import { findBrowser } from '../../../src/host/server/find-browser.js'
import { LEAN_BROWSER } from '../../../src/host/server/window-flags'
import { ROOT, serve } from '../../support/command'

// Both launchers give `{ page, pick, kill, close }`. `pick` answers the picker that `open` opens.

const VIEWPORT = { width: 1366, height: 768 }

export const hasElectron = existsSync(join(ROOT, 'node_modules/electron/path.txt'))

export async function launchChromium(home, locale, flags = []) {
  let host = await serve(home)
  const context = await chromium.launchPersistentContext(join(home, '.osmark/browser'), {
    executablePath: findBrowser(),
    viewport: VIEWPORT,
    locale,
    args: ['--disable-gpu', '--disable-quic', ...LEAN_BROWSER, ...flags],
  })
  const page = context.pages()[0]
  return {
    page,
    load: () => page.goto(host.address),
    async pick(open, path) {
      await open()
      const field = page.getByRole('textbox', { name: /^(Path|Ruta)$/ })
      await field.and(page.locator(':valid')).waitFor()
      await field.fill(path)
      await field.press('Enter')
      await field.waitFor({ state: 'detached' })
    },
    /** Starts the Host again as `osmark open FILE` does, which leaves the workspace locked. */
    async doubleClick(path) {
      await page.goto('about:blank')
      await host.stop()
      host = await serve(home, path)
      await page.goto(host.address)
    },
    killHost: () => host.stop('SIGKILL'),
    /** Starts the Host again, and opens its address in a second window as `osmark open` would. */
    async restartHost() {
      host = await serve(home)
      const second = await context.newPage()
      await second.goto(host.address)
      await second.close()
    },
    async kill() {
      await host.stop('SIGKILL')
      await context.close()
    },
    async close() {
      await context.close()
      await host.stop()
    },
  }
}

export async function launchElectron(home, locale) {
  const env = { ...process.env, HOME: home, USERPROFILE: home, OSMARK_HOME: join(home, '.osmark') }
  const electron = await _electron.launch({ args: [ROOT, `--lang=${locale}`], env })
  const page = await electron.firstWindow()
  await page.setViewportSize(VIEWPORT)
  return {
    page,
    load: () => page.waitForLoadState(),
    async pick(open, path) {
      await electron.evaluate(({ dialog }, chosen) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] })
      }, path)
      await open()
    },
    /** As the system tells a running app of a file. */
    doubleClick: (path) =>
      electron.evaluate(({ app }, file) => {
        app.emit('second-instance', {}, ['osmark', file], '.')
      }, path),
    async kill() {
      const closed = electron.waitForEvent('close')
      // On Windows, Playwright's own child is only the shell that started Electron.
      process.kill(await electron.evaluate(() => process.pid), 'SIGKILL')
      await closed
    },
    close: () => electron.close(),
  }
}
