import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { EXAMPLE, filesOf, scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { zipFiles } from '#tests/support/zips'

function fileWith(name, content) {
  const path = join(scratchFolder(), name)
  writeFileSync(path, content)
  return path
}

describe('osmark scan', () => {
  const note = 'Presión baja.\r\nPlanta en Almería, con Flocon 260 a 3 ppm.\r\n'

  test('gives the same offsets however the file was saved, and exits 1', () => {
    const files = [
      fileWith('utf8.txt', note),
      fileWith('ansi.txt', Buffer.from(note, 'latin1')),
      fileWith('unicode.txt', Buffer.from(`\ufeff${note}`, 'utf16le')),
    ]
    const { status, stdout } = osmark('scan', ...files, '--json')
    expect(status).toBe(1)
    expect(JSON.parse(stdout)).toEqual(
      files.flatMap((file) => [
        { file, kind: 'place', text: 'Almería', start: 25, end: 32, replacement: '[LUGAR-1]' },
        {
          file,
          kind: 'product',
          text: 'Flocon 260',
          start: 38,
          end: 48,
          replacement: 'antiincrustante A',
        },
      ]),
    )
  })

  test('names the line, and reads through the escapes of a JSON file', () => {
    const file = fileWith('case.json', '{\n"text": "la planta.\\nAlmer\\u00eda, sur"}')
    expect(osmark('scan', file).stdout).toBe(`${file}:2: place: Almer\\u00eda → [LUGAR-1]\n`)
  })

  test('adds each doubtful word once when asked, and those alone leave the status 0', () => {
    const file = fileWith('note.txt', 'Revisar el quirolte.\r\nEl quirolte gotea.')
    expect(osmark('scan', file, '--json').stdout).toBe('[]\n')
    const { status, stdout } = osmark('scan', file, '--json', '--doubtful')
    expect(status).toBe(0)
    const [first, second] = [
      { start: 11, end: 19 },
      { start: 25, end: 33 },
    ]
    expect(JSON.parse(stdout)).toEqual([
      {
        file,
        kind: 'doubtful',
        text: 'quirolte',
        ...first,
        replacement: 'quirolte',
        mentions: [first, second],
      },
    ])
  })

  test('takes a lone carriage return for a line end', () => {
    const file = fileWith('old.md', '## reporting_date\r2024-03-10\r')
    expect(osmark('scan', file).stdout).toBe(`${file}:2: date: 2024-03-10 → 2000-01-01\n`)
  })

  test('exits 0 on a clean file, and 1 on one that it cannot read', () => {
    const clean = fileWith('clean.txt', 'El SDI15 sube a 4,1 en el tren T-03.')
    expect(osmark('scan', clean, '--json')).toMatchObject({ status: 0, stdout: '[]\n' })
    const packed = fileWith('report.docx', zipFiles(new Map([['text', note]])))
    const { status, stderr } = osmark('scan', packed, `${clean}.missing`, clean)
    expect(status).toBe(1)
    expect(stderr).toMatch(/report\.docx: This is not a text file[^]*clean\.txt\.missing/)
  })
})

describe('osmark bundle', () => {
  /** The example with a town in one case, and an empty place for the bundle. */
  function setUp() {
    const root = scratchFolder()
    const [input, out] = [join(root, 'input'), join(root, 'out')]
    cpSync(EXAMPLE, input, { recursive: true })
    const path = Object.keys(filesOf(input)).find((path) => /^cases\/.*SCAL/.test(path))
    const text = readFileSync(join(input, path), 'utf8')
    writeFileSync(join(input, path), text.replace('## plant_context\n', '$&En Níjar. '))
    return { input, out, path }
  }

  test('refuses open findings, naming each, unless they are replaced or waived', () => {
    const { input, out, path } = setUp()
    const refused = osmark('bundle', input, '--out', out)
    expect(refused.status).toBe(1)
    expect(refused.stderr).toMatch(/SCAL-\d+\.md: plant_context: Place “Níjar”[^]*--anonymize/)
    expect(existsSync(out)).toBe(false)
    expect(osmark('bundle', input, '--out', out, '--waive', ' ').status).toBe(2)
    expect(osmark('bundle', input, '--out', out, '--waive', 'Public').status).toBe(0)
    expect(filesOf(out)[path]).toContain('En Níjar.')
    expect(osmark('bundle', input, '--out', out, '--anonymize').status).toBe(0)
    expect(filesOf(out)[path]).toContain('En [LUGAR-1].')
    expect(osmark('scan', join(out, path)).status).toBe(0)
  })

  test('writes a zip with opaque ids, and prints which is which', () => {
    const { input, out } = setUp()
    const { stdout } = osmark('bundle', input, '--out', `${out}.zip`, '--anonymize', '--opaque-ids')
    const paths = stdout
      .trim()
      .split('\n')
      .map((line) => `cases/v1.0/${line.split(',')[2]}.md`)
    expect(Object.keys(filesOf(`${out}.zip`))).toEqual(['bundle.json', ...paths.sort()])
  })

  test('never writes over a benchmark', () => {
    const { input } = setUp()
    const before = filesOf(input)
    expect(osmark('bundle', input, '--out', input, '--anonymize').stderr).toMatch(/is an input/)
    expect(osmark('bundle', EXAMPLE, '--out', input).stderr).toMatch(/already holds/)
    expect(filesOf(input)).toEqual(before)
  })
})
