import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'

export const ROOT = resolve(import.meta.dirname, '../..')
export const PROGRAM = join(ROOT, 'out/main/osmark.js')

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

/** Runs a program without blocking a stand-in that lives in this process. The promise also has its `child`. */
export function started(program, args, { env, ...options } = {}) {
  const child = spawn(program, args, {
    env: { ...process.env, ...IN_ENGLISH, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    ...options,
  })
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)])
  return Object.assign(
    ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })),
    { child },
  )
}

/** Where a program is: as an environment variable says, or on the PATH. */
export function findProgram(name, variable) {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))
  return [process.env[variable], ...onPath].find((path) => path && existsSync(path))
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
