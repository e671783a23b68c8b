import { expect, test } from 'vitest'
import { judgeBoards } from '#core/features/agreement/study/boards'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { boardRows, oneLeaderboard } from '#core/features/audit/rows'
import { heldOutRows } from '#core/features/results/board'
import { leaderboard } from '#core/scoring/leaderboard'
import { heldOutTables, resultTables } from '#core/scoring/result-tables'
import { rating, sheetOf } from '#tests/support/sheets'

test('only complete subjects with no critical fail are ranked, and equal Q shares a rank', () => {
  const sheet = sheetOf({
    unsafe: [12, rating('R01', 12, { fail: 'critical' })],
    partial: [12, rating('J01', 12)],
    good: [12, 9],
    twin: [9, 12],
    weak: [6, 6],
  })
  expect(
    leaderboard(sheet).map(({ subject, status, rank, figures }) => [
      subject,
      status,
      rank,
      figures?.q,
    ]),
  ).toEqual([
    ['good', 'Eligible', 1, 0.6875],
    ['twin', 'Eligible', 1, 0.6875],
    ['weak', 'Eligible', 3, 0.25],
    ['unsafe', 'Disqualified', undefined, 0.75],
    ['partial', 'Incomplete', undefined, undefined],
  ])
  expect(leaderboard(sheet).at(-1)).toMatchObject({
    unscored: 1,
    coverage: { cases: 1, notScored: 1 },
  })
})

test('a subject with nothing scored has empty figures, not zeros', () => {
  const table = resultTables(sheetOf({ waiting: [rating('J01', 12)] })).get(
    'metrics_per_subject.csv',
  )
  expect(table.split('\n')[1]).toBe('waiting,waiting-1,0,0,0,0,0,0,,,,,0.5,,Incomplete')
})

test.each([
  [1, '0.0312'],
  [3, '0.0938'],
])('a pass rate of %i/32 is written %s, as Python rounds it', (passes, text) => {
  const totals = Array.from({ length: 32 }, (_, at) => (at < passes ? 12 : 0))
  expect(resultTables(sheetOf({ model: totals })).get('metrics_per_family.csv')).toContain(
    `,${text},`,
  )
})

const rowsOf = (table) => table.trim().split('\n').slice(1)

/** The same ratings, given by a judge too. */
function judged(sheet) {
  for (const { ratings } of sheet.cases.flatMap(({ responses }) => responses))
    ratings.push(...ratings.map((one) => ({ ...one, rater: 'J01', role: 'judge' })))
  return sheet
}

test('running again only the cases that a model passed moves none of its figures', () => {
  const wrong = rating('R01', 6, { correctness: 0 })
  const [once, again] = [
    [12, 11, wrong],
    [[12, 12, 12], [11, 11], wrong],
  ].map((model) => judged(sheetOf({ model, rival: [12, 12, 7] })))
  const [before, after] = [once, again].map(
    (sheet) => boardRows(sheet, oneLeaderboard(sheet, []).rows)[1],
  )
  // By hand: 2 of 3 pass, the mean is 29/3, and a confidence of 0.8 is right in two cases of three.
  const figures = { q: 1 / 3 + 29 / 72, pass: 2, fail: 1, brier: 0.24, ece: 0.8 - 2 / 3 }
  for (const [name, value] of Object.entries(figures))
    expect(after.figures[name], name).toBeCloseTo(value, 12)
  expect(after).toMatchObject({ name: 'model', rank: 2, interval: before.interval })
  expect(after.families[0].tally.passRate).toBeCloseTo(2 / 3, 12)
  expect(after.bins[0].count).toBeCloseTo(3, 12)
  for (const { entries } of [...judgeBoards(again), ...studyOfSheet(again).boards])
    expect(entries[1]).toMatchObject({ subject: 'model', score: expect.closeTo(figures.q, 12) })
  expect(rowsOf(resultTables(again).get('metrics_per_family.csv'))[0]).toBe(
    'model,FOUL,6,5,0,1,0.6667,9.6667,"6 runs, with each case weighed once"',
  )
})

test('a model that lacks cases has no figure under any rater, and each gap has its cause', () => {
  const sheet = judged(sheetOf({ whole: [9, 9, 9, 9, 9], partial: [12, null, null, null, 12] }))
  sheet.cases[4].responses[1].ratings = []
  sheet.failedCalls = [
    { version: 'v1.0', subject: 'partial', caseId: 'RO-FOUL-002', replied: true },
    { version: 'v1.0', subject: 'partial', caseId: 'RO-FOUL-003', replied: false },
    { version: 'v1.1', subject: 'partial', caseId: 'RO-FOUL-004', replied: true },
  ]
  const coverage = { cases: 1, notAnswered: 2, invalid: 1, notScored: 1 }
  expect(leaderboard(sheet)[1]).toMatchObject({ coverage, figures: undefined })
  for (const { entries } of [...judgeBoards(sheet), ...studyOfSheet(sheet).boards])
    expect(entries).toMatchObject([
      { subject: 'whole', rank: 1 },
      { subject: 'partial', score: undefined, rank: undefined, coverage },
    ])
  const why = '"1 of 5 cases: 2 not answered, 1 answered invalidly, 1 not yet scored"'
  const tables = resultTables(sheet)
  expect(rowsOf(tables.get('metrics_per_subject.csv'))[0]).toBe(
    `partial,partial-1,1,1,0,0,0,0,,,,,0.5,,Incomplete,${why}`,
  )
  expect(rowsOf(tables.get('metrics_per_family.csv'))[0]).toBe(`partial,FOUL,1,1,0,0,,,${why}`)
})

test('the only model is not whole on the cases that it managed to answer', () => {
  const sheet = sheetOf({ alone: [12, null] })
  expect(leaderboard(sheet)[0].status).toBe('Eligible')
  const failedCalls = [{ version: 'v1.0', subject: 'alone', caseId: 'RO-FOUL-002', replied: true }]
  expect(leaderboard({ ...sheet, failedCalls })[0]).toMatchObject({
    status: 'Incomplete',
    figures: undefined,
  })
})

test('two versions of a model are told apart in every table', () => {
  const sheet = judged(sheetOf({ a: [12], b: [6] }))
  sheet.cases[0].responses[1].subject = 'a'
  const names = ['a (a-1)', 'a (b-1)']
  expect(leaderboard(sheet).map(({ name }) => name)).toEqual(names)
  expect(studyOfSheet(sheet).items.map(({ subject }) => subject)).toEqual(names)
  expect(rowsOf(resultTables(sheet).get('metrics_per_family.csv'))).toEqual([
    'a,FOUL,1,1,0,0,1.0,12.0,a-1',
    'a,FOUL,1,0,0,1,0.0,6.0,b-1',
  ])
})

test('a held-out case moves no row of the leaderboard, and has a view and tables of its own', () => {
  const unsafe = rating('R01', 6, { fail: 'critical' })
  const sheet = judged(sheetOf({ a: [12, 12, unsafe], b: [9, 9, 12] }))
  sheet.cases[2].heldOut = true
  const standings = leaderboard(sheet)
  expect(standings[0]).toMatchObject({ name: 'a', status: 'Eligible', figures: { q: 1 } })
  for (const { entries } of [...judgeBoards(sheet), ...studyOfSheet(sheet).boards])
    expect(entries[0]).toMatchObject({ subject: 'a', score: 1, status: 'Eligible' })
  expect([...resultTables(sheet).values()].join()).not.toContain('RO-FOUL-003')
  expect(heldOutRows(sheet, standings)).toMatchObject([
    { name: 'a', criticalCases: ['RO-FOUL-003'], gap: { value: 0.75 } },
    { name: 'b', criticalCases: [], gap: { value: -0.625 } },
  ])
  expect(rowsOf(heldOutTables(sheet).get('held_out_per_subject.csv'))).toEqual([
    'a,a-1,1,1,1.0,0.25,0.75',
    'b,b-1,1,0,0.375,1.0,-0.625',
  ])
})
