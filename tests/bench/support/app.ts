import { onTestFinished } from 'vitest'
import { driverOf, PASSPHRASE } from '#tests/e2e/support/app'
import { launchChromium } from '#tests/e2e/support/windows'
import { stopwatchOn } from './stopwatch'

/** The built app in Chromium, on the laptop whose home folder is `home`. */
export async function launch(home) {
  // An app window, as `osmark open` has: one with an address bar runs a process more.
  const window = await launchChromium(home, 'en-GB', ['--app=data:text/html,'])
  onTestFinished(window.close)
  const watch = await stopwatchOn(window.page)
  window.page.setDefaultTimeout(120_000)
  await window.load()
  return { ...driverOf(window, home), watch }
}

export async function timeImport(app, folder) {
  await app.createWorkspace()
  const start = performance.now()
  await app.previewImport(folder)
  await app.button(/^Import .*item/).click()
  await app.page.getByText(/items imported/).waitFor()
  await app.goTo(/Cases/)
  await app.page.getByText('RO-FOUL-001').first().waitFor()
  return performance.now() - start
}

/** A wrong passphrase takes as long to check as the right one, and opens nothing. */
export async function timeOpening({ page, watch, button }) {
  const attempt = async (passphrase, outcome) => {
    await page.getByLabel(/^Passphrase$/).fill(passphrase)
    const [lap] = await watch.until([`document.querySelector('${outcome}')`], () =>
      button(/^Unlock$/).click(),
    )
    return lap
  }
  const check = await attempt('not the passphrase', '[role=alert]')
  return { check, rest: (await attempt(PASSPHRASE, 'nav a')) - check }
}
