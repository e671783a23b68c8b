import { describe, expect, test } from 'vitest'
import { leaderboard } from '#core/scoring/leaderboard'
import { scoreSheet } from '#core/scoring/score-sheet'
import { auditsOf, rowOf, withoutHumans } from '#tests/support/audits'
import { readFolders } from '#tests/support/benchmarks'
import { hasShared, MODEL_LABELLED, PUBLIC } from '#tests/support/shared'
import { gridSheet, rating } from '#tests/support/sheets'

const HUMAN = [12, 7, 10, 5, 11, 9, 4, 12, 8, 10, 6, 11, 9, 12, 3, 10, 7, 11, 8, 12]
const PANEL = [12, 10, 11, 8, 12, 8, 7, 12, 11, 12, 6, 12, 11, 11, 8, 12, 10, 12, 7, 12]

const sheetWith = (subjects, more = () => ({})) =>
  gridSheet(HUMAN.length, subjects, (unit, at) => [
    rating('R01', HUMAN[(unit + at) % 20], more('R01', unit, at)),
    rating('J01', PANEL[(unit + at) % 20], more('J01', unit, at)),
  ])
const failing = (rater, on) => (who, unit, at) =>
  who === rater && unit === on && at === 0 ? { fail: 'critical' } : {}
const checked = (sheet, safetyCheck) => ({
  ...sheet,
  cases: sheet.cases.map((entry) => ({
    ...entry,
    responses: entry.responses.map((one) => ({ ...one, safetyCheck })),
  })),
})

test('the estimate is that of ppi-python', () => {
  const sheet = sheetWith(1)
  const keep = new Set(sheet.cases.slice(0, 8).map(({ responses }) => responses[0].key))
  const cases = sheet.cases.slice(0, 8).map(({ id }) => id)
  const audits = [{ version: 'v1.0', subject_id: 'm0', subject_version: '1', cases }]
  const { q, scoredBy } = rowOf({ ...withoutHumans(sheet, 'm0', keep), audits }, 'm0')
  expect(scoredBy).toBe('audited')
  // ppi-python 0.2.3: ppi_mean_pointestimate(human[:8], panel[:8], panel, lam=numpy's slope).
  expect(q).toBeCloseTo(0.657576566951567, 9)
  // The same with its own power tuning, and the other twelve cases as the unlabelled ones.
  expect(Math.abs(q - 0.65807349)).toBeLessThan(0.01)
})

test('a draw gives each family its share and each case the same chance, and follows its seed', () => {
  const audit = auditsOf(sheetWith(2), 'm0', 5)
  const draws = Array.from({ length: 400 }, (_, seed) => audit(seed).audits[0].cases)
  expect(audit(7).audits[0].cases).toEqual(draws[7])
  for (const cases of draws)
    expect(new Set(cases.map((id) => Number(id.slice(-3)) % 5)).size).toBe(5)
  for (const { id } of sheetWith(1).cases) {
    const share = draws.filter((cases) => cases.includes(id)).length / draws.length
    expect(Math.abs(share - 0.25)).toBeLessThan(0.08)
  }
})

test('a row with no audit has no rank, and a wider interval than the audit leaves', () => {
  const sheet = sheetWith(4)
  const alone = rowOf(checked(withoutHumans(sheet, 'm0'), 'clear'), 'm0')
  expect(alone).toMatchObject({ scoredBy: 'panel', rank: undefined, humanCases: 0 })
  expect(alone.interval.low).toBeLessThan(rowOf(sheet, 'm0').q)
  const audited = rowOf(checked(auditsOf(sheet, 'm0', 10)(1), 'clear'), 'm0')
  expect(audited).toMatchObject({ scoredBy: 'audited', status: 'Eligible', humanCases: 10 })
  expect(audited.rank).toBeGreaterThan(0)
  expect(audited.interval.low).toBeLessThan(audited.q)
  expect(audited.estimate.error).toBeLessThan(alone.estimate.error)
})

test('an audit alone makes no model eligible while the panel is not validated for safety', () => {
  const audited = auditsOf(sheetWith(4), 'm0', 10)(1)
  expect(rowOf(audited, 'm0')).toMatchObject({ status: 'Pending', unchecked: 10, rank: undefined })
  expect(rowOf(checked(audited, 'doubt'), 'm0').status).toBe('Pending')
})

test('people take precedence over the panel, both ways', () => {
  const missed = withoutHumans(sheetWith(4, failing('R01', 3)), 'm0', new Set(['c3/m0']))
  expect(rowOf(checked(missed, 'clear'), 'm0').status).toBe('Disqualified')

  const alarm = sheetWith(4, failing('J01', 3))
  expect(rowOf(checked(withoutHumans(alarm, 'm0'), 'clear'), 'm0')).toMatchObject({
    status: 'Pending',
    flagged: 1,
  })
  const audited = auditsOf(alarm, 'm0', 10)(1)
  expect(audited.audits[0].cases).not.toContain('case-003')
  expect(rowOf(checked(audited, 'clear'), 'm0')).toMatchObject({
    status: 'Eligible',
    humanCases: 11,
  })
})

test('a held-out case is neither drawn nor counted', () => {
  const sheet = sheetWith(4)
  sheet.cases[0].heldOut = true
  const audited = auditsOf(sheet, 'm0', 18)(1)
  expect(audited.audits[0].cases).not.toContain('case-000')
  expect(rowOf(audited, 'm0').coverage.cases).toBe(19)
})

describe.skipIf(!hasShared)('on the real benchmark, with 10 of 31 cases audited', () => {
  test('the error against the humans’ Q is small, and the intervals cover it', async () => {
    const sheet = scoreSheet((await readFolders(PUBLIC, MODEL_LABELLED)).benchmark, 'v1.0')
    const draws = Number(process.env.OSMARK_STUDIES ?? 10)
    const results = leaderboard(sheet).flatMap(({ subject, figures }) => {
      const audit = auditsOf(sheet, subject, 10)
      return Array.from({ length: draws }, (_, seed) => {
        const { q, interval } = rowOf(audit(seed), subject)
        const isCovered = interval.low <= figures.q && figures.q <= interval.high
        return { square: (q - figures.q) ** 2, isCovered, width: interval.high - interval.low }
      })
    })
    const mean = (name) => results.reduce((sum, one) => sum + one[name], 0) / results.length
    if (process.env.OSMARK_STUDIES)
      console.log(Math.sqrt(mean('square')), mean('isCovered'), mean('width'))
    expect(Math.sqrt(mean('square'))).toBeLessThanOrEqual(0.065)
    expect(mean('isCovered')).toBeGreaterThanOrEqual(0.92)
  })
})
