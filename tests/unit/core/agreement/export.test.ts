import readWorkbook from 'read-excel-file/universal'
import { afterEach, expect, test, vi } from 'vitest'
import { reportFiles } from '#core/features/agreement/export/files'
import { REPORT_FORMATS } from '#core/features/agreement/export/formats'
import { fullReport } from '#core/features/agreement/report'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { withoutNames } from '#core/features/agreement/study/study'
import { tableStudy } from '#tests/support/rating-tables'
import { gridSheet, rating } from '#tests/support/sheets'
import { simulatedSheet } from '#tests/support/simulated-sheet'

const filesOf = (study, formats = ['html', 'json', 'csv'], seed = 1, language = 'en') =>
  reportFiles(fullReport(study, { resamples: 40, seed }), language, formats)
const small = () =>
  gridSheet(8, 2, (unit, at) => [rating('R01', unit + at), rating('J01', 4 + unit)])
const asText = (files) =>
  [...files].map(([name, body]) => [name, Buffer.from(body).toString('latin1')])

afterEach(() => vi.useRealTimers())

test('the same input and seed give the same bytes, in any order and on any day', async () => {
  const first = await filesOf(studyOfSheet(small()), REPORT_FORMATS, 1, 'es')
  vi.setSystemTime(new Date(2031, 5, 5))
  const reordered = small()
  for (const entry of reordered.cases.reverse()) entry.responses.reverse()
  expect(asText(await filesOf(studyOfSheet(reordered), REPORT_FORMATS, 1, 'es'))).toEqual(
    asText(first),
  )
  const reseeded = await filesOf(studyOfSheet(small()), ['csv'], 2, 'es')
  expect(reseeded.get('statistics.csv')).not.toBe(first.get('statistics.csv'))

  const pdf = Buffer.from(first.get('annex.pdf')).toString('latin1')
  expect(pdf.match(/\/Type \/Page\b/g).length).toBeGreaterThan(3)
  expect(pdf).toContain('/FontFile2')
  const sheets = await readWorkbook(new Uint8Array(first.get('report.xlsx')).buffer)
  expect(sheets.map(({ sheet }) => sheet)).toEqual([
    'Comprobaciones',
    'Estadísticos',
    'Discrepancias',
  ])
  const lines = first.get('statistics.csv').trim().split('\n')
  expect(sheets[1].data).toHaveLength(lines.length)
  expect(sheets[1].data[0].slice(0, 3)).toEqual(['Primer evaluador', 'Segundo evaluador', 'Medida'])
  expect(sheets[1].data[1].slice(0, 6)).toEqual([
    'Humanos',
    'Panel (J01)',
    'Hipótesis principal',
    'Todo',
    null,
    'Exacto',
  ])
  expect(
    sheets[2].data.flat().filter((cell) => /^[a-z]+_[a-z_]+$|^(Pass|Fail|Conditional)$/.test(cell)),
  ).toEqual([])
  expect(sheets[1].data[1][7]).toBeCloseTo(Number(lines[1].split(',')[7]), 9)
}, 60_000)

test('a report for outside the committee names no reviewer, and says that it is simulated', async () => {
  const study = studyOfSheet(simulatedSheet({ cases: 10, subjects: 4 }))
  expect([...(await filesOf(study)).values()].join()).toContain('R02')
  const outside = await filesOf(withoutNames(study))
  expect([...outside.values()].join()).not.toMatch(/R0[12]/)
  expect(outside.get('report.html')).toContain('These ratings are simulated')
})

test('names stay text in the page and in a spreadsheet, and the page loads nothing', async () => {
  const rows = ['a,<img src=x>,=1+1,judge,q,1', 'a,<img src=x>,__proto__,human,q,2']
  const files = await filesOf(
    tableStudy(`item,subject,rater,rater_kind,criterion,score\n${rows.join('\n')}`, ['1-3']),
  )
  expect(files.get('report.html')).toContain('&lt;img src=x&gt;')
  expect(files.get('report.html')).not.toMatch(/<img|<script|<link|url\(|https?:/)
  expect(files.get('statistics.csv')).not.toMatch(/(^|,)=/m)
})

test.each([
  ['no responses', gridSheet(0, 0, () => [])],
  ['no judge', gridSheet(3, 2, () => [rating('R01', 9), rating('R02', 8)])],
  ['no human', gridSheet(3, 2, () => [rating('J01', 9), rating('J02', 8)])],
  ['no judge in the panel', gridSheet(3, 2, (unit) => [rating(unit ? 'R01' : 'J01', 9)])],
  ['one response', gridSheet(1, 1, () => [rating('R01', 9), rating('J01', 9)])],
])('a benchmark with %s gets a report with no NaN in it', async (_, sheet) => {
  const files = await filesOf(studyOfSheet(sheet))
  expect(files.get('report.html') + files.get('statistics.csv')).not.toMatch(
    /NaN|undefined|Infinity|∞/,
  )
  expect(JSON.parse(files.get('report.json')).conclusion.outcome).toBe('not enough evidence')
})
