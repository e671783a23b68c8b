import { existsSync } from 'node:fs'
import { findBrowser } from '../src/host/server/find-browser.js'
import { attempt, installAndBuild, run } from './setup.js'

async function chromium() {
  const downloaded = (await import('@playwright/test')).chromium.executablePath()
  const find = () => findBrowser() ?? (existsSync(downloaded) ? downloaded : undefined)
  if (find()) return find()

  console.error('Installing Chromium…')
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version'))
    attempt('apt-get update -qq && apt-get install -y -qq chromium', {
      DEBIAN_FRONTEND: 'noninteractive',
    })
  if (!find()) attempt('npx playwright install chromium')
  if (find()) return find()

  console.error(
    'No browser was found. Install Chrome, Edge or Chromium, or set OSMARK_BROWSER to one.',
  )
  process.exit(1)
}

installAndBuild()
const env = { OSMARK_BROWSER: await chromium() }
run('npx vitest run', env)
// Those that mostly check how screens look are left to `npm run test:long`.
run('npx playwright test --grep-invert @long', env)
