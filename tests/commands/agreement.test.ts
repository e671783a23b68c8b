import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/universal'
import { EXAMPLE, scratchFolder } from '#tests/support/benchmarks'
import { osmark } from '#tests/support/command'
import { tableOfLists } from '#tests/support/rating-tables'
import { hasShared, MODEL_LABELLED, PUBLIC } from '#tests/support/shared'

function run(...args) {
  const out = join(scratchFolder(), 'report')
  const result = osmark('agreement', ...args, '--out', out)
  return { ...result, out, read: (name) => readFileSync(join(out, name), 'utf8') }
}

function tableFile(text) {
  const path = join(scratchFolder(), 'ratings.csv')
  writeFileSync(path, text)
  return path
}

test.skipIf(!hasShared)('a judge that is not validated is a report, not a failure', () => {
  const { status, stderr, out, read } = run(PUBLIC, MODEL_LABELLED)
  expect(status).toBe(0)
  expect(stderr).toMatch(/not validated[^]*did not catch 1 of 8 critical fails/)
  expect(readdirSync(out)).toEqual([
    'disagreements.csv',
    'report.html',
    'report.json',
    'statistics.csv',
  ])
  expect(read('statistics.csv')).toMatch(
    /^rater_a,rater_b,measure,slice,level,statistic,n,value,ci_low,ci_high,note\n/,
  )
  expect(read('statistics.csv')).toContain('\nhuman,J01,critical,all,,sensitivity,8,0.875000')
  expect(read('report.html')).toMatch(
    /<style>[^]*\.report-summary[^]*<\/style>[^]*45% for gpt-3-5-turbo/,
  )
})

test('the options reach the report', () => {
  const options = [
    '--lang',
    'es',
    '--seed',
    '7',
    '--resamples',
    '50',
    '--outside',
    '--also',
    'pdf',
    'xlsx',
  ]
  const { status, read } = run(EXAMPLE, ...options)
  expect(status).toBe(0)
  expect(read('report.html')).toContain('¿Puede este panel sustituir a un revisor humano?')
  expect(JSON.parse(read('report.json'))).toMatchObject({ seed: 7, resamples: 50 })
  expect(read('statistics.csv')).not.toMatch(/R0\d/)
  expect([read('report.pdf').slice(0, 4), read('report.xlsx').slice(0, 2)]).toEqual(['%PDF', 'PK'])
})

test('a rating table is weighted on the scale that is given', () => {
  const table = tableFile(tableOfLists({ h1: [1, 2, 2, 1], J: [1, 2, 1, 1] }))
  const { status, read } = run(table, '--scale', '1-3')
  expect(status).toBe(0)
  // (0.75 − 15/64) / (1 − 15/64): chance agreement is spread over three levels, not the two in use.
  expect(read('statistics.csv')).toContain('\nhuman,J,q,all,,ac1,4,0.673469387755,')
})

test('a workbook’s other sheets of ratings are not passed over in silence', async () => {
  const data = tableOfLists({ h1: [1, 2], J: [1, 2] })
    .trim()
    .split('\n')
    .map((line) => line.split(','))
  const sheets = [
    { sheet: 'Notes', data: [['Read me']] },
    { sheet: 'May', data },
    { sheet: 'June', data },
  ]
  const path = join(scratchFolder(), 'ratings.xlsx')
  writeFileSync(path, Buffer.from(await (await writeWorkbook(sheets).toBlob()).arrayBuffer()))
  const { status, stderr } = run(path, '--scale', '1-3', '--resamples', '10')
  expect(status).toBe(0)
  expect(stderr).toContain('Only the sheet “May” was read. These hold ratings too: June.')
})

test.each([
  [tableOfLists({ h1: [1, 9] }), 'ratings.csv: line 3: The score “9”'],
  [
    'item,rater,rater_kind,criterion,score,Score\na,b,human,q,1,2',
    'ratings.csv: line 2: Two columns are named “score”',
  ],
  ['item,rater,score\na,b,1', 'ratings.csv: No column is named rater_kind, criterion'],
])('a faulty table is named, and nothing is written', (text, expected) => {
  const { status, stderr, out } = run(tableFile(text), '--scale', '1-5')
  expect([status, existsSync(out)]).toEqual([1, false])
  expect(stderr).toContain(expected)
})

test.each([[['ratings.csv']], [['ratings.csv', '--scale', '5-1']], [[EXAMPLE, '--scale', '1-5']]])(
  '%j is wrong usage',
  (args) => expect(run(...args).status).toBe(2),
)
