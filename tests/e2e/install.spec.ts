import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { chromium, test as base, expect } from '@playwright/test'
import { findBrowser } from '../../src/host/server/find-browser.js'
import { ROOT } from '../support/command'
import { driverOf } from './support/app'
import { expectFinished } from './support/fixtures'

// Osmark as it is installed, far from the checkout and its node_modules.

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))

const test = base.extend({
  /** An empty home folder, in which `run` runs a program to its end and `start` leaves one going. */
  laptop: async ({ browserName }, use, { project }) => {
    test.skip(project.name !== browserName, 'The same in both projects')
    const home = mkdtempSync(join(tmpdir(), 'osmark-'))
    // What `npm test` sets for its own children would point npm back at the checkout.
    const own = Object.entries(process.env).filter(([name]) => !/^npm_|^INIT_CWD$/.test(name))
    const env = { ...Object.fromEntries(own), OSMARK_HOME: join(home, '.osmark') }
    const children = []
    await use({
      home,
      run: (program, ...args) =>
        execFileSync(program, args, { cwd: home, env, encoding: 'utf8', stdio: 'pipe' }).trim(),
      start(program, ...args) {
        children.push(spawn(program, args, { cwd: home, env }))
        return children.at(-1)
      },
    })
    for (const child of children) if (child.kill()) await once(child, 'exit')
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  },
})

const SOURCES = {
  // Without scripts, since a second build would replace files that other tests are reading.
  'a tarball': ({ run }) => `./${run('npm', 'pack', '--ignore-scripts', '--silent', ROOT)}`,
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
}

async function expectExample(page, home) {
  const app = driverOf({ page }, home)
  await app.openExample()
  await app.goTo(/^(Cases|Casos)/)
  await expect(page.getByText('RO-SCAL-001').first()).toBeVisible()
}

async function expectAbout(page) {
  await page.keyboard.press('Control+k')
  await page.keyboard.type('about osmark')
  await page.keyboard.press('Enter')
  const about = page.getByRole('dialog', { name: 'About Osmark' })
  await expect(about).toContainText(`Version ${version}`)
  await about.getByText('Licence', { exact: true }).press('Enter')
  await expect(about.getByRole('region', { name: 'Licence' })).toContainText('MIT License')
  await about.getByText('Third-party notices').press('Enter')
  await expect(about.getByRole('region', { name: /notices/ })).toContainText('monaco-editor')
  await expectFinished(page, 'about')
}

for (const [source, specOf] of Object.entries(SOURCES))
  for (const place of ['global', 'local'])
    test(`a ${place} install from ${source} shows the example and writes a report`, async ({
      laptop,
    }) => {
      const isQuick = source === 'a tarball' && place === 'global'
      test.skip(!isQuick && !process.env.OSMARK_ALL_INSTALLS, 'Set OSMARK_ALL_INSTALLS=1')
      test.skip(process.platform === 'win32', 'npm lays its folders out differently')
      test.slow(!isQuick)
      const { home, run, start } = laptop
      writeFileSync(join(home, 'package.json'), '{}')
      const flags = place === 'global' ? ['--global', '--prefix', home] : []
      run('npm', 'install', '--no-audit', ...flags, specOf(laptop))
      const osmark = join(home, place === 'global' ? 'bin' : 'node_modules/.bin', 'osmark')
      const installed = join(home, place === 'global' ? 'lib' : '', 'node_modules/osmark')
      expect(readdirSync(installed)).toEqual(
        expect.arrayContaining(['LICENSE', 'THIRD-PARTY-NOTICES.txt']),
      )
      expect(existsSync(join(installed, 'node_modules'))).toBe(false)

      run(osmark, 'agreement', join(installed, 'cases'), '--out', 'report', '--resamples', '50')
      expect(readFileSync(join(home, 'report/statistics.csv'), 'utf8')).toContain('kappa')
      expect(readFileSync(join(home, 'report/report.html'), 'utf8')).toContain('</html>')

      const [address] = await once(
        createInterface(start(osmark, 'open', '--no-window').stdout),
        'line',
      )
      const browser = await chromium.launch({ executablePath: findBrowser() })
      const context = await browser.newContext({
        locale: 'en-GB',
        viewport: { width: 1366, height: 768 },
      })
      const page = await context.newPage()
      await page.goto(address)
      await expectExample(page, home)
      await expectAbout(page)
      await browser.close()
    })

// Its fuses refuse Playwright's Electron driver, so it is driven as a browser.
test('the packaged app shows the example', async ({ laptop }) => {
  const program = process.env.OSMARK_PACKAGED
  test.skip(!program, 'Set OSMARK_PACKAGED to the program that `npm run installers` built')
  laptop.start(join(ROOT, program), '--remote-debugging-port=0')
  const portFile = join(laptop.home, '.osmark/electron/DevToolsActivePort')
  await expect.poll(() => existsSync(portFile) && readFileSync(portFile, 'utf8')).toBeTruthy()
  const port = parseInt(readFileSync(portFile, 'utf8'))
  const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts()
  await expectExample(context.pages()[0] ?? (await context.waitForEvent('page')), laptop.home)
})
