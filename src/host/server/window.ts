import { spawn, type ChildProcess } from 'node:child_process'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { makeFolder } from '#host/storage/disk/names'
import { writeAtomically } from '#host/storage/disk/write'
import { findBrowser, hasDisplay } from './find-browser.js'
import { LEAN_BROWSER } from './window-flags'

// The browser must not send what is typed to its maker, nor keep it in the profile.
const PRIVATE_PREFERENCES = {
  browser: { enable_spellchecking: false },
  spellcheck: { use_spelling_service: false },
  translate: { enabled: false },
  autofill: { profile_enabled: false, credit_card_enabled: false },
  credentials_enable_service: false,
}

/** Opens the page as an app window in a profile of its own. Undefined if that cannot be done. */
export async function openWindow(
  address: string,
  profile: string,
): Promise<ChildProcess | undefined> {
  const browser = findBrowser()
  if (!browser || !hasDisplay()) return undefined
  await setPreferences(join(profile, 'Default'))
  const flags = [
    `--app=${await startPage(address, profile)}`,
    `--user-data-dir=${profile}`,
    '--window-size=1366,768',
    '--no-first-run',
    '--no-default-browser-check',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-extensions',
    '--disable-sync',
    ...LEAN_BROWSER,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ]
  return spawn(browser, flags, { stdio: 'ignore' })
}

/** Other users of the machine can read a command line, so the token goes by a file that they cannot. */
async function startPage(address: string, profile: string) {
  const path = join(profile, 'start.html')
  await rm(path, { force: true })
  const page = `<!doctype html><title>Osmark</title><meta http-equiv="refresh" content="0;url=${address}">`
  await writeFile(path, page, { flag: 'wx', mode: 0o600 })
  return pathToFileURL(path).href
}

async function setPreferences(folder: string) {
  const file = join(folder, 'Preferences')
  const held = await readFile(file, 'utf8')
    .then((json) => JSON.parse(json) as Record<string, object>)
    .catch(() => ({}) as Record<string, object>)
  const merged = Object.entries(PRIVATE_PREFERENCES).map(([name, value]) => [
    name,
    typeof value === 'object' ? { ...held[name], ...value } : value,
  ])
  await makeFolder(folder)
  await writeAtomically(file, JSON.stringify({ ...held, ...Object.fromEntries(merged) }))
}
