import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Ajv } from 'ajv'
import addFormats from 'ajv-formats'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { parse } from 'yaml'
import {
  EXAMPLE,
  exampleJudgedOnly,
  exampleWithoutJudges,
  filesOf,
  scratchFolder,
} from '#tests/support/benchmarks'
import { osmark, ROOT } from '#tests/support/command'
import { filesHolding, goldSentences } from '#tests/support/secrets'
import { hasShared, MODEL_LABELLED, PUBLIC } from '#tests/support/shared'
import { unzipFiles } from '#tests/support/zips'

const has = (program) => !spawnSync(program, ['--version']).error
const home = fs.mkdtempSync(join(tmpdir(), 'osmark-'))
afterAll(() => fs.rmSync(home, { recursive: true, force: true }))

function keygen(name, ...options) {
  const { status, stdout } = osmark('keygen', '--out', join(home, name), ...options)
  expect(status).toBe(0)
  fs.writeFileSync(join(home, `${name}.json`), stdout)
  return join(home, name)
}

const freeze = (folders, key, out, version = 'v1.0', ...options) =>
  osmark('freeze', ...folders, '--version', version, '--key', key, '--out', out, ...options)

/** The shell lines of the manual, run as they stand. */
function verifyByHand(cwd) {
  const manual = fs.readFileSync(join(ROOT, 'docs/verifying.md'), 'utf8')
  const [, steps] = /```sh\n([^]*?)```/.exec(manual)
  return spawnSync('sh', ['-ec', steps], { cwd, encoding: 'utf8' })
}

describe.skipIf(!hasShared)('the real benchmark, with its stand-in golds', () => {
  const release = join(home, 'real/v1.0')
  let key, frozen
  beforeAll(() => {
    vi.stubEnv('OSMARK_PASSPHRASE', 'salmuera con espuma')
    key = keygen('chair')
    frozen = freeze(
      [PUBLIC, MODEL_LABELLED],
      key,
      join(home, 'real'),
      'v1.0',
      '--waive',
      'Stand-ins',
    )
    vi.unstubAllEnvs()
  })

  test('freezes with a waiver, and verifies as a folder and as a zip', () => {
    expect(frozen.status, frozen.stderr).toBe(0)
    const alone = osmark('verify', release)
    expect(alone.status).toBe(0)
    expect(alone.stderr).toMatch(/fingerprint [0-9A-F ]{39}: not yet trusted/)
    expect(alone.stderr).toContain(
      '279 responses have fewer than two human scorings. Reason: Stand-ins',
    )
    const trusted = osmark('verify', `${release}.zip`, '--keys', `${key}.json`)
    expect(trusted).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('by a trusted key'),
    })
  })

  test.skipIf(!has('sha256sum'))('verifies with node:crypto and sha256sum alone', () => {
    expect(verifyByHand(release)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Signed/),
    })
  })

  test('scored alone, gives the published results again', () => {
    const out = scratchFolder()
    expect(osmark('score', release, '--out', out).status).toBe(0)
    const { 'leaderboard.csv': board, ...tables } = filesOf(out)
    expect(board).toBe(fs.readFileSync(join(release, 'leaderboard.csv'), 'utf8'))
    expect(tables).toEqual(filesOf(join(release, 'results')))
    for (const [name, table] of Object.entries(tables))
      expect(table).toBe(
        // One model gave no valid answer, and is in none of Osmark's tables.
        fs
          .readFileSync(join(PUBLIC, 'results', name), 'utf8')
          .replaceAll('\r', '')
          .replace(/^gemini-3-1-pro-preview,.*\n/gm, ''),
      )
  })

  test('holds no gold sentence but those that a model or a case also says', () => {
    const given = Object.entries(filesOf(PUBLIC)).filter(([path]) =>
      /^(cases|responses)/.test(path),
    )
    const secret = goldSentences(MODEL_LABELLED).filter(
      (one) => !given.some(([, text]) => text.includes(one)),
    )
    expect(filesHolding(join(PUBLIC, 'scoring'), secret).length).toBeGreaterThan(0)
    expect(filesHolding(release, secret)).toEqual([])
  })

  test('is valid against the committee’s schemas and its own', () => {
    const files = Object.entries(filesOf(release))
    const kinds = {
      response: /^responses/,
      evaluation: /^(scoring|judging)/,
      registry: /^subjects/,
    }
    for (const root of [PUBLIC, release])
      for (const [name, place] of Object.entries(kinds)) {
        const schema = fs.readFileSync(
          join(root, `system/schemas/v1.0/${name}.schema.json`),
          'utf8',
        )
        const isValid = addFormats(new Ajv({ strict: false })).compile(JSON.parse(schema))
        const own = files.filter(([path]) => place.test(path))
        expect(own.length).toBeGreaterThan(0)
        const read = name === 'registry' ? parse : JSON.parse
        expect(own.filter(([, text]) => !isValid(read(text))).map(([path]) => path)).toEqual([])
      }
  })

  test('its key is useless without the passphrase', () => {
    expect(fs.readFileSync(key, 'utf8')).toMatch(/^-----BEGIN AGE ENCRYPTED FILE-----/)
    expect(freeze([EXAMPLE], key, scratchFolder()).stderr).toContain('Set OSMARK_PASSPHRASE')
    expect(osmark('keygen', '--out', key, '--test').stderr).toContain('never overwritten')
  })
})

describe('the example, under a test key', () => {
  const [out, archive] = [join(home, 'example'), join(home, 'private.zip.age')]
  const release = join(out, 'v1.0')
  let key
  beforeAll(() => {
    key = keygen('test', '--test')
    const frozen = freeze(
      [EXAMPLE],
      key,
      out,
      'v1.0',
      '--waive',
      'An example',
      '--archive',
      archive,
    )
    expect(frozen.status, frozen.stderr).toBe(0)
  })

  function copyOf(folder) {
    const copy = scratchFolder()
    fs.cpSync(folder, copy, { recursive: true })
    return copy
  }

  test('is never overwritten, and is not written while an item is open', () => {
    const before = filesOf(out)
    expect(freeze([EXAMPLE], key, out, 'v1.0', '--waive', 'Again').stderr).toContain(
      'never overwritten',
    )
    const refused = freeze([EXAMPLE], key, out, 'v1.1')
    expect(refused).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('await an arbiter'),
    })
    expect(freeze([EXAMPLE], key, out, '../v2.0').status).toBe(2)
    expect(filesOf(out)).toEqual(before)
  })

  test('a gold in the waiver cannot be waived, and is not printed', () => {
    const elsewhere = scratchFolder()
    const leak = 'CADA HORA de exposicion añade un daño que ninguna limpieza repara'
    const { status, stderr } = freeze(
      [exampleWithoutJudges()],
      key,
      elsewhere,
      'v1.0',
      '--waive',
      leak,
    )
    expect(status).toBe(1)
    expect(stderr).toContain('README.md: It repeats text from the gold of RO-OXID-001')
    expect(stderr).not.toContain('limpieza')
    expect(fs.readdirSync(elsewhere)).toEqual([])
  })

  test('verifying names each changed, missing and added file, hidden ones and links too', () => {
    const copy = join(copyOf(out), 'v1.0')
    fs.appendFileSync(join(copy, 'results/per_run.csv'), '\n')
    fs.rmSync(join(copy, 'index.html'))
    fs.writeFileSync(join(copy, 'cases/.extra'), '')
    fs.rmSync(join(copy, 'README.md'))
    // Windows lets only an administrator make a link.
    if (process.platform === 'win32') fs.writeFileSync(join(copy, 'README.md'), 'Another')
    else fs.symlinkSync(join(release, 'README.md'), join(copy, 'README.md'))
    const { status, stderr } = osmark('verify', copy)
    expect(status).toBe(1)
    expect(stderr.match(/^error: \S+: This file \w+ \w+/gm).sort()).toEqual([
      'error: README.md: This file was changed',
      'error: cases/.extra: This file was added',
      'error: index.html: This file is missing',
      'error: results/per_run.csv: This file was changed',
    ])
    expect(verifyByHand(copy).status).not.toBe(0)
  })

  test('a second member co-signs, and it still proves nothing', () => {
    const [copy, second] = [join(copyOf(out), 'v1.0'), keygen('second', '--test')]
    expect(osmark('verify', copy, '--keys', `${second}.json`).status).toBe(1)
    expect(osmark('cosign', copy, '--key', second).status).toBe(0)
    const { status, stderr } = osmark('verify', `${copy}.zip`, '--keys', `${second}.json`)
    expect(status).toBe(0)
    expect(stderr.match(/Signed by/g)).toHaveLength(2)
    expect(stderr).toContain('proves nothing')
  })

  test('one gold is proved, and a changed one is not', () => {
    const proof = join(scratchFolder(), 'proof.json')
    osmark(
      'prove',
      EXAMPLE,
      '--release',
      release,
      '--case',
      'ro-oxid-001',
      '--key',
      key,
      '--out',
      proof,
    )
    expect(osmark('verify', release, '--proof', proof).stderr).toContain(
      'This is the gold that RO-OXID-001',
    )
    fs.writeFileSync(proof, fs.readFileSync(proof, 'utf8').replace('26 días', '27 días'))
    expect(osmark('verify', release, '--proof', proof).status).toBe(1)
  })

  test('a panel’s snapshot cites the edition, and is not compared with humans', () => {
    const later = scratchFolder()
    const options = ['--key', key, '--out', later, '--date', '2026-09-30', '--waive', 'An example']
    expect(
      osmark('snapshot', exampleJudgedOnly(), '--edition', release, '--by', 'panel', ...options)
        .status,
    ).toBe(0)
    const snapshot = join(later, 'v1.0-results-2026-09-30-panel')
    const read = (folder) => JSON.parse(fs.readFileSync(join(folder, 'release.json')))
    const { payload } = read(snapshot)
    expect(payload.snapshot.edition.payload_sha256).toBe(read(release).payload_sha256)
    expect(payload.scored_by).toEqual({
      kind: 'panel',
      judges: ['J01', 'J02', 'J03'],
      validated: false,
    })
    const rowOf = (name) => payload.results.find(({ subject }) => subject === name)
    expect(rowOf('example-alpha')).toMatchObject({ scored_by: 'panel', status: 'Pending' })
    expect(rowOf('example-delta')).toMatchObject({ scored_by: 'humans', status: 'Disqualified' })
    expect(osmark('compare', release, snapshot).stderr).toContain('Different raters')
  })

  test.skipIf(!has('age'))('age opens the private archive with the key file', () => {
    const opened = spawnSync('age', ['--decrypt', '--identity', key, archive], {
      maxBuffer: 2 ** 26,
    })
    const gold = unzipFiles(opened.stdout, 'archive').get('golds/v1.0/RO-OXID-001_gold.md')
    expect(Buffer.from(gold).toString()).toContain('Fujiwara')
  })
})
