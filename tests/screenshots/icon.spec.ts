import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, test } from '@playwright/test'
import { findBrowser } from '../../src/host/server/find-browser.js'
import { ROOT } from '../support/command'

test('the installers’ icon, from the page’s', async () => {
  const browser = await chromium.launch({ executablePath: findBrowser() })
  const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } })
  const icon = readFileSync(join(ROOT, 'src/app/public/icon.svg'), 'utf8')
  // The margin keeps it the size of its neighbours in a dock.
  await page.setContent(`<body style="margin: 80px">${icon}</body>`)
  await page.screenshot({ path: join(ROOT, 'build/icon.png'), omitBackground: true })
  await browser.close()
})
