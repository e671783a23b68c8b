import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DomUtils, parseDocument } from 'htmlparser2'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { filesOf, scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { HOSTILE, writeHostileBenchmark } from '#tests/support/hostile-text'
import { csvOf } from '#tests/support/response-tables'
import { unzipFiles } from '#tests/support/zips'

function run(...args) {
  const out = scratchFolder()
  const { status, stderr } = osmark(...args, '--out', out)
  expect(status, stderr).toBe(0)
  return out
}

function cellsOf(csv, delimiter) {
  const cells = Papa.parse<string[]>(csv, { delimiter }).data.flat()
  expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell) && !/^-\d+([.,]\d+)?$/.test(cell))).toEqual(
    [],
  )
  expect(cells.some((cell) => cell.startsWith(`'${HOSTILE}`))).toBe(true)
  return cells
}

function expectOnlyText(html) {
  const page = parseDocument(html)
  const isActive = ({ name, attribs }) =>
    /^(img|script)$/.test(name) || /^javascript/.test(attribs.href ?? '') || 'onerror' in attribs
  expect(DomUtils.findAll(isActive, page.children)).toEqual([])
  expect(DomUtils.textContent(page)).toContain(HOSTILE)
}

test('in the results for Spanish Excel, and in a release', () => {
  const folder = writeHostileBenchmark(scratchFolder())
  const tables = filesOf(run('score', folder, '--csv', 'excel-es'))
  expect(cellsOf(tables['per_run.csv'], ';')).toContain('0,78')

  const key = join(scratchFolder(), 'key')
  osmark('keygen', '--test', '--out', key)
  const release = filesOf(
    run('freeze', folder, '--version', 'v1.0', '--key', key, '--waive', HOSTILE),
  )
  cellsOf(release['v1.0/results/per_run.csv'], ',')
  expectOnlyText(
    Object.keys(release)
      .flatMap((path) => (path.endsWith('.html') ? release[path] : []))
      .join(''),
  )
  const markdown = Object.keys(release).filter((path) => /^v1\.0\/[^/]+\.md$/.test(path))
  for (const path of markdown)
    expect(release[path], path).not.toMatch(/(?<!\\)<img|(?<!\\)\]\(javascript/)
})

test('in the report, its tables and its workbook, where negative numbers stay numbers', () => {
  const rows = Array.from({ length: 12 }, (_, item) =>
    ['human', 'judge'].map((kind) => ({
      item: `${HOSTILE} ${item}`,
      rater: `${HOSTILE} ${kind}`,
      rater_kind: kind,
      criterion: `@${HOSTILE}`,
      score: (item % 3) + (kind === 'human' ? 2 : 1),
    })),
  )
  const table = join(scratchFolder(), 'ratings.csv')
  writeFileSync(table, csvOf(rows.flat()))
  const out = run(
    'agreement',
    table,
    '--scale',
    '1-5',
    '--resamples',
    '10',
    '--also',
    'xlsx',
    '--csv',
    'excel-es',
  )
  const files = filesOf(out)
  expectOnlyText(files['report.html'])
  expect(cellsOf(files['statistics.csv'], ';')).toContain('-1,000000000000')
  cellsOf(files['disagreements.csv'], ';')

  const parts = unzipFiles(readFileSync(join(out, 'report.xlsx')), 'report.xlsx')
  const xml = [...parts.values()].map((part) => Buffer.from(part).toString()).join('')
  expect(xml).not.toMatch(/<f[ >]|<img/)
  expect(xml).toContain('<v>-1</v>')
  expect(DomUtils.textContent(parseDocument(xml, { xmlMode: true }))).toContain(HOSTILE)
})
