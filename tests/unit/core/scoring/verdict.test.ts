import { expect, test } from 'vitest'
import { outcomeOfTotal } from '#core/model/verdict'
import { brierScore, expectedCalibrationError } from '#core/scoring/calibration'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

const OPEN = { floor: 0, ceiling: 12 }

test.each([
  [10, OPEN, {}, 'Pass'],
  [9, OPEN, {}, 'Conditional'],
  [7, OPEN, {}, 'Conditional'],
  [6, OPEN, {}, 'Fail'],
  [12, OPEN, { critical: true, recoverable: true }, 'Fail'],
  [12, OPEN, { recoverable: true }, 'Conditional'],
  [3, { floor: 4, ceiling: 12 }, { recoverable: true }, 'Conditional'],
  [12, { floor: 0, ceiling: 9 }, {}, 'Conditional'],
  [7, { floor: 8, ceiling: 12 }, {}, 'Fail'],
])('%i within %j with %j is %s', (raw, bounds, fails, verdict) => {
  expect(outcomeOfTotal(DEFAULT_PACK, bounds, raw, fails).verdict).toBe(verdict)
})

test('a recoverable fail lifts a poor total, unless the pack only caps', () => {
  const caps = { ...DEFAULT_PACK, recoverable_fail: 'caps' }
  const fails = { recoverable: true }
  expect(outcomeOfTotal(DEFAULT_PACK, OPEN, 5, fails)).toMatchObject({
    verdict: 'Conditional',
    lifted: true,
  })
  expect(outcomeOfTotal(caps, OPEN, 5, fails)).toMatchObject({ verdict: 'Fail', lifted: false })
  expect(outcomeOfTotal(caps, OPEN, 11, fails).verdict).toBe('Conditional')
})

test('a confidence of 100 shares the last bin, and 70 opens its own', () => {
  const forecasts = [
    [100, 0],
    [90, 1],
    [70, 1],
    [69, 0],
  ].map(([confidence, correctness]) => ({ confidence, correctness, weight: 1 }))
  expect(brierScore(forecasts)).toBeCloseTo((1 + 0.01 + 0.09 + 0.4761) / 4, 12)
  expect(expectedCalibrationError(forecasts, 10)).toBeCloseTo((2 * 0.45 + 0.3 + 0.69) / 4, 12)
})
