import { describe, expect, test } from 'vitest'
import { overall, rowFinder } from '#core/features/agreement/figures/estimate'
import { fullReport, overallReport } from '#core/features/agreement/report'
import { judgeBoards } from '#core/features/agreement/study/boards'
import { judgesOf, panelRuns } from '#core/features/agreement/study/judges'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { roundHalfToEven } from '#core/features/agreement/study/panel'
import { CRITICAL, gridSheet, rating } from '#tests/support/sheets'

const QUICK = { resamples: 50, seed: 1 }
const RECOVERABLE = { fails: [{ rule: '3', severity: 'recoverable' }] }

function panelOn(ratings, judges) {
  const sheet = gridSheet(1, 1, () => ratings)
  if (judges) sheet.providers.judges = judges
  return panelRuns(sheet, judgesOf(sheet))[0]
}

describe('the panel', () => {
  test('rounds half to even', () => {
    const rounded = [0.5, 1.5, 2.5, 2.51, 3.5].map((mean) => roundHalfToEven(mean, [0, 1, 2, 3, 4]))
    expect(rounded).toEqual([0, 2, 2, 3, 4])
  })

  test('gives each provider equal weight', () => {
    const ratings = [rating('J01', 12), rating('J02', 12), rating('J03', 6)]
    expect(panelOn(ratings).outcome.raw).toBe(10)
    expect(panelOn(ratings, { J01: 'A', J02: 'a', J03: 'B' }).outcome.raw).toBe(9)
  })

  test('rounds the total on its own, not from its rounded criteria', () => {
    const all = (rater, score) => rating(rater, 0, { scores: Array(6).fill(score) })
    const { panel } = studyOfSheet(gridSheet(1, 1, () => [all('J01', 1), all('J02', 2)]))
    expect(panel.scores.slice(0, 7).map(([score]) => score)).toEqual([2, 2, 2, 2, 2, 2, 9])
  })

  test('takes one judge’s critical fail, and a recoverable fail with half the weight', () => {
    const fine = [rating('J02', 12), rating('J03', 12)]
    expect(panelOn([rating('J01', 12, { fails: CRITICAL }), ...fine]).outcome.critical).toBe(true)
    expect(panelOn([rating('J01', 12, RECOVERABLE), ...fine]).outcome.verdict).toBe('Pass')
    expect(panelOn([rating('J01', 12, RECOVERABLE), fine[0]]).outcome.verdict).toBe('Conditional')
  })

  test('leaves out a judge under 95%, which keeps figures of its own', () => {
    const sheet = gridSheet(20, 1, (unit) => [
      rating('R01', 10),
      ...(unit < 19 ? [rating('J01', 10)] : []),
      ...(unit < 18 ? [rating('J02', 0)] : []),
    ])
    const { study, rows, provisional } = fullReport(studyOfSheet(sheet), QUICK)
    const offset = (rater) => rowFinder(rows)(overall('human', rater, 'total'), 'mean_difference')
    expect(study.judges.map(({ leftOut }) => leftOut)).toEqual([undefined, 'coverage'])
    expect(offset('panel')).toMatchObject({ n: 19, value: 0 })
    expect(offset('J02')).toMatchObject({ n: 18, value: -10 })
    expect(provisional).toBe(true)
  })

  test('leaves pending a subject with a critical fail, or a response that no judge scored', () => {
    const sheet = gridSheet(20, 3, (unit, subject) => {
      if (unit === 0 && subject === 2) return []
      return [rating('J01', 12 - subject, { fails: unit === 0 && subject === 1 ? CRITICAL : [] })]
    })
    const [panel, judge] = judgeBoards(sheet)
    expect(panel.entries.map(({ status }) => status)).toEqual(['Eligible', 'Pending', 'Pending'])
    expect(judge.entries.map(({ sameProvider }) => sameProvider)).toEqual([
      true,
      undefined,
      undefined,
    ])
    const { flagged } = overallReport(studyOfSheet(sheet), QUICK)
    expect(flagged).toEqual([1, 2].map((item) => ({ item, flags: ['pending'] })))
  })
})

test('an arbiter and an unblinded reviewer can be the reference, but are no yardstick', () => {
  const sheet = gridSheet(6, 1, (unit) => [
    rating('R01', 12),
    rating('R02', 3, { exposed: unit < 2 }),
    rating('R03-arbiter', 8, { role: 'arbiter' }),
    rating('J01', 8),
  ])
  const { rows, study } = fullReport(studyOfSheet(sheet), QUICK)
  const exact = (a, b) => rowFinder(rows)(overall(a, b, 'total'), 'exact')
  expect(exact('human', 'J01')).toMatchObject({ n: 6, value: 1 })
  expect([exact('R01', 'R02').n, exact('humans', '').n]).toEqual([4, 4])
  expect(study.reviewers.map(({ id }) => id)).toEqual(['R01', 'R02'])
})

test('responses are flagged for a critical difference, a false quote or a split, gravest first', () => {
  const sheet = gridSheet(4, 1, (unit) => [
    rating('R01', 11),
    rating('J01', unit === 0 ? 8 : 11, { misquotes: unit === 1 }),
    rating('J02', 11),
    ...(unit === 2 ? [rating('R02', 11, { fails: CRITICAL })] : []),
  ])
  expect(overallReport(studyOfSheet(sheet), QUICK).flagged).toEqual([
    { item: 2, flags: ['critical'] },
    { item: 1, flags: ['misquote'] },
    { item: 0, flags: ['split'] },
  ])
})
