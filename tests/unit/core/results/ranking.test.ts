import { expect, test } from 'vitest'
import { compare, findingOf } from '#core/features/results/comparison'
import { marginFor } from '#core/features/results/margin'
import { placings } from '#core/features/results/ranking'
import { caseResampler } from '#core/lib/stats/resampler'
import { leaderboard } from '#core/scoring/leaderboard'
import { rating, sheetOf } from '#tests/support/sheets'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

const cycle = (...totals) => Array.from({ length: 30 }, (_, at) => totals[at % totals.length])
const placingsOf = (subjects) => placings(DEFAULT_PACK, leaderboard(sheetOf(subjects)))

test('close subjects share a tier and a range of ranks; a disqualified one has neither', () => {
  const found = placingsOf({
    first: cycle(12, 12, 9, 11, 10),
    second: cycle(9, 12, 12, 10, 10),
    third: cycle(5, 6, 7),
    unsafe: [rating('R01', 12, { fail: 'critical' }), ...cycle(12).slice(1)],
  })
  expect(found.map(({ tier, ranks, tooClose }) => [tier, ranks, tooClose])).toEqual([
    [1, [1, 2], [1]],
    [1, [1, 2], [0]],
    [2, [3, 3], []],
    [undefined, undefined, undefined],
  ])
})

test('Q’s interval is close to Student’s over the cases', () => {
  // Per case Q is 1 or 0.25: mean 0.625, s = 0.3814, and t(29) = 2.045 gives ±0.1424.
  const [{ interval }] = placingsOf({ model: cycle(12, 6) })
  expect(Math.abs(interval.low - 0.4826)).toBeLessThan(0.02)
  expect(Math.abs(interval.high - 0.7674)).toBeLessThan(0.02)
})

test('repeating every run narrows nothing', () => {
  const once = cycle(12, 6, 9)
  expect(
    placingsOf({ model: once.map((total) => [total, total, total]) })[0].interval.low,
  ).toBeCloseTo(placingsOf({ model: once })[0].interval.low, 12)
})

test('a perfect record has no interval of zero width, and one case decides nothing', () => {
  // Wilson's lower bound for 30 of 30.
  expect(placingsOf({ model: cycle(12) })[0].interval).toMatchObject({
    low: expect.closeTo(0.8865, 4),
    high: 1,
  })
  expect(placingsOf({ good: [12], poor: [0] }).map(({ tier, ranks }) => [tier, ranks])).toEqual([
    [1, [1, 2]],
    [1, [1, 2]],
  ])
})

test('a subject with no pass may still have a pass rate up to Wilson’s bound', () => {
  // Its Q is 7.5 / 24, and Wilson's upper bound for 0 of 30 is 0.1135.
  expect(placingsOf({ model: cycle(7, 8) })[0].interval.high).toBeGreaterThan(0.3125 + 0.1135 / 2)
})

test('a comparison is paired, on shared cases only', () => {
  const [a, apart, b] = leaderboard(
    sheetOf({ a: [12, 11, 6, 12], b: [11, 10, 6, null], apart: [null, null, null, 0] }),
  )
  expect(compare(DEFAULT_PACK, a, b, caseResampler())).toMatchObject({
    cases: 3,
    better: 2,
    worse: 0,
    difference: expect.closeTo(1 / 36, 12),
  })
  expect(compare(DEFAULT_PACK, b, apart, caseResampler())).toBeUndefined()
})

test.each([
  [0.06, 0.2, 0.05, 'leadsBeyondMargin'],
  [-0.2, -0.06, 0.05, 'leadsBeyondMargin'],
  [0.01, 0.2, 0.05, 'leads'],
  [-0.04, 0.04, 0.05, 'equivalent'],
  [-0.04, 0.04, undefined, 'tooClose'],
  [0, 0.2, 0.05, 'tooClose'],
])('%f to %f against a margin of %s: %s', (low, high, margin, finding) => {
  expect(findingOf({ low, high }, margin)).toBe(finding)
})

test('a margin fixed after the scorings does not replace one fixed before', () => {
  const pair = leaderboard(sheetOf({ a: [12], b: [6] }))
  const [before, after] = [
    { margin: 0.05, at: '2026-04-01T00:00:00Z' },
    { margin: 0.3, at: '2026-06-01T00:00:00Z' },
  ]
  expect(marginFor([before, after], pair)).toMatchObject({ margin: 0.05, beforehand: true })
  expect(marginFor([after], pair)).toMatchObject({ margin: 0.3, beforehand: false })
})
