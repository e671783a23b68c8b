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
// The Host runs on the Node that Electron ships, so its own tests do too if that one is named.
const hostNode = process.env.OSMARK_HOST_NODE
run(hostNode ? 'npx vitest run --project "!host"' : 'npx vitest run', env)
if (hostNode) run(`"${hostNode}" node_modules/vitest/vitest.mjs run --project host`, env)
// Those that mostly check how screens look are left to `npm run test:long`.
run('npx playwright test --grep-invert @long', env)
