import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { LIMITS, MEGABYTE } from '#core/lib/formats/limits'
import { EXAMPLE, filesOf, scratchFolder } from '#tests/support/benchmarks'
import { osmarkWith, ROOT } from '#tests/support/command'
import { declaring, workbookOf, zipOf } from '#tests/support/zips'
import { CAP } from '../support/caps.js'

const CAPPED = {
  timeout: CAP.seconds * 1000,
  env: {
    OSMARK_PRINT_PEAK: '1',
    NODE_OPTIONS: `--max-old-space-size=${CAP.heapMegabytes} --import=${new URL('../support/caps.js', import.meta.url)}`,
  },
}

/** Runs the built command under the caps. It must end with a refusal, and never with a stack. */
function refusal(...args) {
  const { status, stdout, stderr } = osmarkWith(CAPPED, ...args)
  expect(status, stderr).toBe(1)
  expect(stderr).not.toMatch(/^\s+at /m)
  expect(Number(/peak (\d+)/.exec(stdout)[1])).toBeLessThan(CAP.residentMegabytes)
  return stderr
}

function folderOf(files) {
  const folder = scratchFolder()
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true })
    fs.writeFileSync(join(folder, path), typeof content === 'number' ? '' : content)
    // A number is a size, and takes no room on the disk.
    if (typeof content === 'number') fs.truncateSync(join(folder, path), content)
  }
  return folder
}
const fileOf = (name, content) => join(folderOf({ [name]: content }), name)

test('each file past a limit is named, in a folder whose links go round', () => {
  const laughs = Array.from(
    { length: 30 },
    (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at}, `.repeat(9)}]`,
  )
  const bad = {
    'responses/v1.0/m/large.json': [2 ** 31, 'larger than 64 MB'],
    'responses/v1.0/m/deep.json': ['['.repeat(1e6), 'more than 100 levels'],
    'responses/v1.0/m/commented.json': [`// "\n${'{"a":'.repeat(1e5)}`, 'more than 100 levels'],
    'responses/v1.0/m/many.json': [`[${'{},'.repeat(1e7)}{}]`, 'more than 2,000,000 values'],
    'responses/v1.0/m/fence.json': [
      `\`\`\`${' ```'.repeat(1e5)}${' '.repeat(1e6)}x`,
      'not valid JSON',
    ],
    'subjects/registry.yaml': [`a0: &a0 [x]\n${laughs.join('\n')}`, 'by reference'],
    'judges/registry.yaml': ['judges: &a [*a]', 'more than 100 levels'],
    'judges/registry.yml': [`a: ${'['.repeat(1e5)}`, 'more than 100 levels'],
    'subjects/registry.yml': [`# ${'x'.repeat(2 * MEGABYTE)}`, 'larger than 1 MB'],
    'cases/v1.0/blank.md': [`## ${' '.repeat(1e5)}x${'\n'.repeat(1e5)}x`, 'missing or empty'],
    'golds/v1.0/blank_gold.md': [`---\n${'```json\n'.repeat(1e5)}`, 'exactly one fenced'],
  }
  const folder = folderOf(
    Object.fromEntries(Object.entries(bad).map(([path, [content]]) => [path, content])),
  )
  if (process.platform !== 'win32') {
    for (let link = 0; link < 20; link++) fs.symlinkSync(folder, join(folder, `again${link}`))
    fs.symlinkSync('itself', join(folder, 'itself'))
    spawnSync('mkfifo', [join(folder, 'responses/v1.0/m/pipe.json')])
  }
  const said = refusal('check', folder)
  for (const [path, [, reason]] of Object.entries(bad))
    expect(said).toMatch(new RegExp(`error: .*${path}: .*(${reason})`))
})

test('a benchmark in the deepest folder that is searched is read whole', () => {
  const top = scratchFolder()
  fs.cpSync(EXAMPLE, join(top, 'a/'.repeat(LIMITS.folderDepth)), { recursive: true })
  const { stdout, stderr } = osmarkWith({}, 'check', top)
  expect(stdout + stderr).toContain('20 responses, 35 human scorings')
})

describe('a zip', () => {
  const path = 'responses/v1.0/m/a.json'
  const spaces = () => zipOf({ [path]: Buffer.alloc(70 * MEGABYTE, ' ') })

  test('that would unpack too far is refused, whether or not it says so', () => {
    const zip = spaces()
    expect(refusal('check', fileOf('a.zip', zip))).toContain('a.zip would unpack to 70 MB')
    expect(refusal('check', fileOf('a.zip', declaring(zip, 'size', 100)))).toContain(
      `a.zip is damaged at ${path}`,
    )
  })

  test('with too many files is refused', () => {
    // Only the closing records, which say how many files there are.
    const end = Buffer.alloc(98)
    end.write('PK\x06\x06', 0)
    end.writeUInt32LE(LIMITS.files + 1, 32)
    end.write('PK\x06\x07', 56)
    end.write('PK\x05\x06', 76)
    expect(refusal('verify', fileOf('a.zip', end))).toContain('more than 500,000 files')
  })

  test('that is too large is not read', () => {
    expect(refusal('check', fileOf('a.zip', 3 * 2 ** 30))).toContain(
      'a.zip would unpack to 3,072 MB',
    )
  })
})

test.each([
  [
    'far.xlsx',
    () => workbookOf('<row r="900000"><c r="XFD900000"><v>1</v></c></row>'),
    'stray cell',
  ],
  ['deep.xlsx', () => workbookOf('<row>'.repeat(1e6)), 'more than 100 levels'],
  [
    'packed.xlsx',
    () => declaring(workbookOf('x'.repeat(4 * MEGABYTE), 0), 'size', 300 * MEGABYTE),
    'unpack to 301 MB',
  ],
  ['long.csv', () => 'a\n'.repeat(5e6), '1,000,000 rows'],
  ['wide.csv', () => `a,b\n${','.repeat(3e7)}`, '10,000,000 cells'],
  ['large.csv', () => 2 ** 31, 'larger than 64 MB'],
])('the rating table %s is refused', (name, content, reason) => {
  const said = refusal(
    'agreement',
    fileOf(name, content()),
    '--scale',
    '1-5',
    '--out',
    scratchFolder(),
  )
  expect(said).toContain(name)
  expect(said).toContain(reason)
})

test.each([
  ['lines.jsonl', () => '{}\n'.repeat(1e7), '1,000,000 rows'],
  ['large.jsonl', () => 121 * MEGABYTE, 'larger than 120 MB'],
  ['rows.csv', () => `case_id,reply\n${'RO-FOUL-001,no\n'.repeat(100_001)}`, '100,000 rows'],
  ['broken.jsonl', () => '{x}\n'.repeat(9e5), 'Too many lines'],
  [
    'keys.jsonl',
    () => Array.from({ length: 1e5 }, (_, at) => `{"k${at}":1}\n`).join(''),
    '500 columns',
  ],
])('the responses in %s are refused', (name, content, reason) => {
  const said = refusal(
    'responses',
    EXAMPLE,
    '--from',
    fileOf(name, content()),
    '--out',
    scratchFolder(),
  )
  expect(said).toMatch(new RegExp(`${name}: .*${reason}`))
})

test('a wide rating table with too many ratings is refused', () => {
  const raters = Array.from({ length: 50 }, (_, at) => `r${at}`)
  const rows = Array.from({ length: 15_001 }, (_, at) => `i${at}${',1'.repeat(50)}\n`)
  const file = fileOf('wide.csv', `item,${raters}\n${rows.join('')}`)
  const columns = raters.flatMap((rater) => ['--column', `${rater}=human`])
  expect(
    refusal('agreement', file, '--scale', '1-4', ...columns, '--out', scratchFolder()),
  ).toMatch(/wide.csv: .*750,000 ratings/)
})

test('neither a zip’s entries nor an id write outside the folder', () => {
  const files = filesOf(EXAMPLE)
  const response = Object.keys(files).find((name) => name.startsWith('responses/'))
  const folder = folderOf({
    'in/deep/a.zip': zipOf({
      ...files,
      '../../escaped.txt': 'x',
      'responses/v1.0/../_errors/escaped.txt': 'x',
      'responses/v1.0/m/b.json': files[response].replace(/"subject_id": "/, '$&..\\\\..\\\\'),
      'responses/v1.0/m/c.json': files[response].replace(/"run_id": "/, '$&../../'),
    }),
  })
  const said = refusal('score', join(folder, 'in/deep/a.zip'), '--out', join(folder, 'in/deep/out'))
  expect(said).toMatch(/b\.json: subject_id[^]*c\.json: run_id/)
  expect(fs.readdirSync(folder, { recursive: true })).toHaveLength(3)
})

test('the manual states each limit', () => {
  const manual = fs.readFileSync(join(ROOT, 'docs/limits.md'), 'utf8')
  for (const [name, limit] of Object.entries(LIMITS)) {
    const stated = name.endsWith('Bytes')
      ? `${(limit / MEGABYTE).toLocaleString('en')} MB`
      : limit.toLocaleString('en')
    expect(manual).toMatch(new RegExp(`\\| ${stated} +\\| \`${name}\``))
  }
})
