import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { driverOf } from './app'
import { useKeyboardOnly } from './keyboard'
import { hasElectron, launchChromium, launchElectron } from './windows'

const OWN_ADDRESS = /^(http:\/\/127\.0\.0\.1:\d+\/|osmark:\/\/app\/|data:|blob:)/

export const test = base.extend({
  /**
   * `launch()` starts the app on a new laptop, and `launch({ home })` on the same one again.
   * A console error, or a request that leaves the app's own address, fails the test.
   * With `keyboard: true`, or `OSMARK_KEYBOARD=1` for every journey, the mouse is taken away.
   */
  launch: async ({ browserName }, use, { project }) => {
    const inElectron = project.name === 'electron'
    test.skip(inElectron && !hasElectron, 'Electron’s binary is not installed')
    test.skip(browserName !== 'chromium', 'Osmark runs in Chromium only')
    const apps = []
    const faults = []

    await use(
      async ({
        home = mkdtempSync(join(tmpdir(), 'osmark-')),
        locale = 'en-GB',
        tolerate,
        keyboard = !!process.env.OSMARK_KEYBOARD,
      } = {}) => {
        const window = await (inElectron ? launchElectron : launchChromium)(home, locale)
        const { page } = window
        page.setDefaultTimeout(30_000)
        page.on('pageerror', (error) => faults.push(String(error.stack)))
        page.on('console', (line) => {
          if (line.type() === 'error' && !tolerate?.test(line.text())) faults.push(line.text())
        })
        page.context().on('request', (request) => {
          if (!OWN_ADDRESS.test(request.url())) faults.push(`Request to ${request.url()}`)
        })
        if (keyboard) useKeyboardOnly(page)
        await window.load()
        apps.push(driverOf(window, home))
        return apps.at(-1)
      },
    )

    for (const app of apps) await app.close().catch(() => undefined)
    for (const { home } of apps) rmSync(home, { recursive: true, force: true, maxRetries: 3 })
    expect(faults).toEqual([])
  },
})

export { expect }
export { expectAccessible, expectFinished } from './finish'
