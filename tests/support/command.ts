import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'

export const ROOT = resolve(import.meta.dirname, '../..')
const PROGRAM = join(ROOT, 'out/main/osmark.js')

const IN_ENGLISH = { LC_ALL: 'en_GB.UTF-8' }

/** Runs the built command in English: `{ status, stdout, stderr }`. */
export const osmark = (...args) => osmarkWith({}, ...args)

/** The same, with these options of `spawnSync`. `env` adds to the environment. */
export function osmarkWith({ env, ...options }, ...args) {
  return spawnSync(process.execPath, [PROGRAM, ...args], {
    encoding: 'utf8',
    env: { ...process.env, ...IN_ENGLISH, ...env },
    ...options,
  })
}

export const homeAt = (home) => ({
  HOME: home,
  USERPROFILE: home,
  OSMARK_HOME: join(home, '.osmark'),
})

/** Starts `osmark open` for a user whose home folder is `home`. */
export async function serve(home, ...args) {
  const env = { ...process.env, ...homeAt(home) }
  const child = spawn(process.execPath, [PROGRAM, 'open', '--no-window', ...args], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  const failed = exited.then(() => Promise.reject(new Error('osmark open ended early')))
  const [address] = await Promise.race([once(createInterface(child.stdout), 'line'), failed])
  return {
    address,
    async stop(signal = 'SIGTERM') {
      child.kill(signal)
      await exited
    },
  }
}
