import { describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/universal'
import { overall, rowFinder } from '#core/features/agreement/figures/estimate'
import { fullReport } from '#core/features/agreement/report'
import { readSheets } from '#core/features/agreement/table/cells'
import { withScale } from '#core/features/agreement/table/scale'
import { describeProblem } from '#core/lib/text/problem'
import { readTable, tableOfLists, tableStudy } from '#tests/support/rating-tables'

const HEADER = 'item,rater,rater_kind,criterion,score'
const CLEAN = `${HEADER}\na,Ana,human,q,4\na,J,judge,q,5\nb,Ana,human,q,1\nb,J,judge,q,2`
const tableOf = (text, mapping) => readTable(text, ['1-5'], mapping).table
const problemsOf = (text, scales = ['1-5']) =>
  readTable(text, scales).problems.map((problem) => describeProblem(problem, 'en'))

describe('a rating table reads alike', () => {
  test('in Spanish, with semicolons, a title, decimal commas and empty rows', () => {
    const typed = `Notas de junio\n\nRespuesta;Evaluador;Tipo;Criterio;Puntuación\na;Ana;Humano;q;4,0\n;;;;\na; J ;JUEZ;q;5,00E+00\nb;Ana;humano;q;1\nb;J;juez;q;2`
    expect(tableOf(typed)).toEqual(tableOf(CLEAN))
  })

  test('with a column per criterion, or per rater', () => {
    const byCriterion = 'item,rater,q\na,Ana,4\na,J,5\nb,Ana,1\nb,J,2'
    const byRater = 'item,criterion,Ana,J\na,q,4,5\nb,q,1,2'
    expect(tableOf(byCriterion, { scoreColumns: [2], judges: ['J'] })).toEqual(tableOf(CLEAN))
    expect(tableOf(byRater, { scoreColumns: [2, 3], judges: ['J'] })).toEqual(tableOf(CLEAN))
  })

  test('from the second sheet of a workbook', async () => {
    const cells = CLEAN.split('\n').map((line) => line.split(','))
    const data = cells.map((row) => row.map((cell) => Number(cell) || cell))
    const blob = await writeWorkbook([
      { sheet: 'Notes', data: [['Hello']] },
      { sheet: 'Data', data },
    ]).toBlob()
    const [first] = await readSheets(new Uint8Array(await blob.arrayBuffer()), 'ratings.xlsx')
    expect(first).toEqual({ name: 'Data', cells })
  })
})

test.each([
  ['c,Ana,human,q,7', 'line 6: The score “7” is not a whole number from 1 to 5'],
  ['c,Ana,human,q,2.5', 'line 6: The score “2.5” is not a whole number'],
  ['c,Ana,robot,q,2', 'line 6: “robot” is not a kind of rater'],
  ['c,Ana,judge,q,2', 'line 6: Ana has “judge” here and “human” on line 2'],
  ['a,Ana,human,q,3', 'line 6: a · Ana · q has “3” here and “4” on line 2'],
  [',Ana,human,q,3', 'line 6: The row has a score but nothing under “item”'],
  ['a,Ana,human,q,4', 'One score repeats an earlier row'],
  ['a,ANA,human,q,2', 'Ana / ANA count as different'],
  ['c,ANA,human,q,2', '“ANA” (line 6) was read as “Ana”'],
  ['c,Ana,human,q,4,5', 'line 6: The score “4,5” is not a whole number'],
  ['c,Ana,human,q,1.234', 'line 6: The score “1.234” is not a whole number'],
  ['c,Ana,human,q,N/A', 'One score is blank, and counts as missing'],
])('the row %s is reported', (row, text) => {
  expect(problemsOf(`${CLEAN}\n${row}`)).toEqual([expect.stringContaining(`ratings.csv: ${text}`)])
})

test('an empty table, a misspelt criterion and a file that is no table are refused', async () => {
  expect(problemsOf(HEADER)).toEqual([expect.stringContaining('no scores under its header')])
  expect(problemsOf(CLEAN, ['1-5', 'z=1-3'])).toEqual([expect.stringContaining('“z”')])
  const oldExcel = Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0, 0)
  await expect(readSheets(oldExcel, 'old.xls')).rejects.toThrow('old.xls is not a table')
})

test('a scale is two whole numbers, the lower first', () => {
  const read = (text) => withScale({ own: new Map() }, text)?.all
  expect(['0-2', '-2-2', '5-1', '3-3', '1', '0-1000'].map(read)).toEqual([
    [0, 2],
    [-2, 2],
    ...Array(4),
  ])
})

test('the reference is the lower median, and raters who never meet have no figures', () => {
  const text = tableOfLists({
    h1: [1, 5],
    h2: [4, 2],
    h3: [null, 3],
    h4: [null, null, 1],
    J: [1, 3, 1],
  })
  const find = rowFinder(fullReport(tableStudy(text, ['1-5']), { resamples: 20, seed: 1 }).rows)
  expect(find(overall('human', 'J', 'q'), 'exact')).toMatchObject({ n: 3, value: 1 })
  expect(find(overall('h1', 'h4', 'q'), 'exact')).toMatchObject({
    a: 'h1',
    undefinedBecause: 'no_shared_items',
  })
})

test('a rater called "human" is not taken for the reference', () => {
  const study = tableStudy(tableOfLists({ human: [1, 2], J: [1, 2] }), ['1-5'])
  expect(study.reviewers.map(({ id }) => id)).toEqual(['human*'])
})

test('two score columns that differ are refused, at the first line where they do', () => {
  const twins = `${HEADER},Score\na,Ana,human,q,4,4\na,J,judge,q,5,3`
  expect(problemsOf(twins)).toEqual([expect.stringMatching(/ratings\.csv.*line 3.*score/)])
})

test.each([
  ['3 - Bien', 3],
  ['3. Muy bien', 3],
  ['3 (bien)', 3],
  ['Bien (3)', 3],
  ['"[{""rating"": 3}]"', 3],
  ['3 - 4', undefined],
  ['3 o 4', undefined],
  ['3 y medio', undefined],
  ['3 - casi 4', undefined],
  ['"[{""rating"": 3}, {""rating"": 4}]"', undefined],
])('the score %s is %s', (typed, score) => {
  expect(tableOf(`${HEADER}\na,Ana,human,q,${typed}`).ratings[0]?.score).toBe(score)
})

test('a spreadsheet’s error is named by its cell, in any column in use', () => {
  expect(problemsOf(`${CLEAN}\n#¡REF!,Ana,human,q,2\nc,J,judge,q,#DIV/0!`)).toEqual([
    expect.stringContaining('line 6: Cell A6 holds “#¡REF!”'),
    expect.stringContaining('line 7: Cell E7 holds “#DIV/0!”'),
  ])
})

test('an unquoted 4,5 does not hand its 5 to the next rater', () => {
  const { problems } = readTable('item,Ana,J\na,4,5,3\nb,1,2', ['1-5'], { scoreColumns: [1, 2] })
  expect(problems.map((one) => describeProblem(one, 'en'))).toEqual([
    expect.stringContaining('line 2: The row has more cells'),
  ])
})
