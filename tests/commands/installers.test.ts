import { execFile } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { Ajv } from 'ajv'
import schema from 'app-builder-lib/scheme.json'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { parse } from 'yaml'
import { EXTENSION } from '#core/features/packets/extension'
import { ROOT } from '#tests/support/command'
import { superviseHost } from '../../main/host'

// Importing the real module would download Electron.
vi.mock('electron', () => ({ session: {} }))

const config = parse(readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8'))

test('the configuration follows electron-builder’s own schema', () => {
  const validate = new Ajv({ strict: false, code: { optimize: false } }).compile(schema)
  expect(validate({ ...config, nsis: { perMachin: false } })).toBe(false)
  validate(config)
  expect(validate.errors).toBeNull()
})

test('every system gets a portable zip, an icon large enough for it, and the packets’ ending', () => {
  for (const { target, icon } of [config.win, config.mac, config.linux]) {
    expect(target.map((entry) => entry.target ?? entry)).toContain('zip')
    const width = readFileSync(join(ROOT, icon)).readUInt32BE(16)
    expect(width).toBeGreaterThanOrEqual(512)
  }
  expect(config.fileAssociations.map(({ ext }) => ext)).toEqual([EXTENSION])
})

// The real electron-builder packs the real build, around a file that stands in for Electron's binary.
describe.runIf(process.platform === 'linux')('the packed app', () => {
  // How @electron/fuses finds the fuses in a binary: its marker, a version, a count and their states.
  const FUSES = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08' + '10110001'
  let scratch
  const packed = (...path) => join(scratch, 'dist/linux-unpacked', ...path)

  beforeAll(async () => {
    scratch = mkdtempSync(join(tmpdir(), 'osmark-'))
    mkdirSync(join(scratch, 'electron/resources'), { recursive: true })
    writeFileSync(join(scratch, 'electron/electron'), FUSES)
    await promisify(execFile)(
      process.execPath,
      [
        ...['node_modules/electron-builder/cli.js', '--linux', 'dir', '--x64', '--publish=never'],
        `--config.electronDist=${join(scratch, 'electron')}`,
        `--config.directories.output=${join(scratch, 'dist')}`,
      ],
      { cwd: ROOT, env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } },
    )
    return () => rmSync(scratch, { recursive: true, force: true })
  })

  test('holds the whole build and the example, the notices, and nothing else', () => {
    const isFile = (path) => statSync(join(ROOT, path)).isFile()
    const wanted = ['out/main', 'out/preload', 'out/renderer', 'cases']
      .flatMap((folder) =>
        readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `/${folder}/${file}`),
      )
      .filter((path) => path !== '/out/main/osmark.js')
    expect(listPackage(packed('resources/app.asar')).filter(isFile).sort()).toEqual(
      [...wanted, '/package.json'].filter(isFile).sort(),
    )
    for (const name of ['LICENSE', 'THIRD-PARTY-NOTICES.txt'])
      expect(existsSync(packed('resources', name))).toBe(true)
  })

  test('has a Host that opens the example without reading the archive', async () => {
    vi.stubEnv('OSMARK_HOME', join(scratch, 'home'))
    const host = superviseHost(packed('resources/app.asar/'))
    const call = async (area, method) =>
      JSON.parse(await host.call(JSON.stringify({ area, method, args: [] })))
    expect(await call('workspace', 'openExample')).not.toHaveProperty('refusal')
    expect((await call('workspace', 'state')).revision).toBeGreaterThan(20)
    await host.close()
  })

  test('cannot be run as Node, debugged, or loaded from another folder', async () => {
    const wire = await getCurrentFuseWire(packed('osmark'))
    const on = Object.keys(FuseV1Options).filter(
      (name) => wire[FuseV1Options[name]] === '1'.charCodeAt(0),
    )
    expect(on).toEqual(['EnableEmbeddedAsarIntegrityValidation', 'OnlyLoadAppFromAsar'])
  })
})
