import { execFileSync, spawnSync } from 'node:child_process'
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { installAndBuild, ROOT } from './setup.js'

// Runs the commands, the storage and the main journey's Host on Windows' Node: natively on Windows,
// and elsewhere under Wine. Arguments take the place of the list of tests.

const TESTS = ['tests/commands', 'tests/unit/host/storage', 'tests/unit/host/write-whole']
const LINKER = 'x86_64-w64-mingw32-ld'
const HOME = join(tmpdir(), 'osmark-windows')
const SCRATCH = join(HOME, 'Documentos de José Ñíguez', 'Ósmosis inversa (año 2)')

const given = process.argv.slice(2)
const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...(given.length ? given : TESTS)]

function natively() {
  const env = { ...process.env, TEMP: SCRATCH, TMP: SCRATCH }
  return spawnSync(process.execPath, vitest, { cwd: ROOT, env, stdio: 'inherit' }).status
}

function windowsNode() {
  const folder = join(HOME, 'node')
  const node = process.env.OSMARK_WINDOWS_NODE ?? join(folder, 'node.exe')
  const from = ['--platform', 'win-64', '-c', 'conda-forge', '--no-deps', 'nodejs=22']
  if (!existsSync(node)) spawnSync('micromamba', ['create', '-qy', '-p', folder, ...from])
  const isInstalled = (program) => !spawnSync(program, ['--version']).error
  if (existsSync(node) && ['wine', LINKER].every(isInstalled)) return node
  console.error(
    'This needs Wine, binutils-mingw-w64-x86-64, and micromamba or a node.exe named by OSMARK_WINDOWS_NODE.',
  )
  process.exit(1)
}

/** The test tools have native parts, so Windows needs its own node_modules. */
function copyOfCheckout() {
  const copy = join(HOME, 'checkout')
  const lockOf = (folder) => readFileSync(join(folder, 'package-lock.json'), 'utf8')
  const isInstalled = existsSync(join(copy, 'node_modules')) && lockOf(copy) === lockOf(ROOT)
  for (const part of ['src', 'tests', 'out'])
    rmSync(join(copy, part), { recursive: true, force: true })
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !/\/(node_modules|\.git)$/.test(path) })
  const install = [
    'ci',
    '--include=dev',
    '--os=win32',
    '--cpu=x64',
    '--ignore-scripts',
    '--loglevel=error',
  ]
  if (!isInstalled) execFileSync('npm', install, { cwd: copy, stdio: 'inherit' })
  const [shared, link] = [join(ROOT, '../shared'), join(HOME, 'shared')]
  if (existsSync(shared) && !existsSync(link)) symlinkSync(shared, link)
  return copy
}

/** Vitest's native parts ask for a library that Debian 12's Wine lacks. This one passes the call on. */
function addRandomLibrary(system) {
  const [library, exports] = [join(system, 'bcryptprimitives.dll'), join(HOME, 'random.def')]
  if (existsSync(library)) return
  writeFileSync(
    exports,
    'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n',
  )
  execFileSync(LINKER, ['--shared', '--entry=0', '-o', library, exports])
}

function underWine() {
  const [node, cwd, log] = [windowsNode(), copyOfCheckout(), join(HOME, 'output.txt')]
  const env = {
    ...process.env,
    WINEPREFIX: join(HOME, 'wine'),
    WINEDEBUG: '-all',
    LC_ALL: 'C.UTF-8',
    NO_COLOR: '1',
  }
  const wine = (args, stdio) => spawnSync('wine', args, { cwd, env, stdio }).status
  wine(['winecfg', '-v', 'win10'], 'ignore')
  addRandomLibrary(join(env.WINEPREFIX, 'drive_c/windows/system32'))
  // Wine takes these from its registry, and not from the environment.
  for (const name of ['TEMP', 'TMP'])
    wine(
      [
        'reg',
        'add',
        'HKCU\\Environment',
        '/f',
        '/v',
        name,
        '/d',
        `Z:${SCRATCH.replaceAll('/', '\\')}`,
      ],
      'ignore',
    )
  console.error(`Running under Wine, into ${log}…`)
  // Windows' Node cannot write to a Unix pipe.
  const output = openSync(log, 'w')
  const status = wine([node, ...vitest], ['ignore', output, output])
  closeSync(output)
  console.log(readFileSync(log, 'utf8'))
  return status
}

installAndBuild()
mkdirSync(SCRATCH, { recursive: true })
process.exitCode = (process.platform === 'win32' ? natively() : underWine()) ?? 1
