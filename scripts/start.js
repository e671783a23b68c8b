import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { hasDisplay } from '../src/host/server/find-browser.js'
import { electronBinary } from './electron-binary.js'
import { installAndBuild, ROOT } from './setup.js'

// An Electron that fails sooner than this never showed a window.
const LAUNCH_MS = 10_000

async function launch(program, args) {
  // Editors built on Electron set this in their terminals, and it would turn ours into plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const child = spawn(program, [...args, ...process.argv.slice(2)], {
    stdio: 'inherit',
    env,
    cwd: env.INIT_CWD,
  })
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => child.kill(signal))
  const [status] = await once(child, 'exit').catch(() => [1])
  return status ?? 1
}

/** Returns why not, if Electron did not run. */
async function runInElectron() {
  const binary = await electronBinary(join(ROOT, 'node_modules/electron'))
  if (!binary) return "Electron's binary could not be downloaded."
  if (!hasDisplay()) return 'There is no display for an Electron window.'
  const started = Date.now()
  const status = await launch(binary, [ROOT])
  if (status !== 0 && Date.now() - started < LAUNCH_MS) return 'Electron could not start.'
  process.exitCode = status
}

installAndBuild()
const obstacle = await runInElectron()
if (obstacle) {
  console.error(`${obstacle} Opening the same app with \`osmark open\`.`)
  process.exitCode = await launch(process.execPath, [join(ROOT, 'out/main/osmark.js'), 'open'])
}
