import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { benjaminiYekutieli, holm } from '#core/lib/stats/adjust-p'
import { clopperPearson, successesNeeded } from '#core/lib/stats/clopper-pearson'
import { studentCdf, studentCritical } from '#core/lib/stats/distributions'
import { fisherAtMost } from '#core/lib/stats/fisher-exact'
import { partialSlope, regressionSums } from '#core/lib/stats/regression'
import { wilsonInterval } from '#core/lib/stats/wilson'
import { hasShared, shared } from '#tests/support/shared'

const near = (values) => values.map((value) => expect.closeTo(value, 9))

test('Student’s t matches scipy.stats.t', () => {
  expect([1, 30].map((degrees) => studentCritical(degrees))).toEqual(
    near([12.706204736174694, 2.0422724563012378]),
  )
  expect(studentCdf(-27, 6335) / 2.2747918971680915e-152).toBeCloseTo(1, 9)
})

test('a one-sided bound of 90% takes 29 of 29, and of 95% takes 59 of 59', () => {
  expect(successesNeeded(0, 0, 0.9)).toBe(29)
  expect(successesNeeded(0, 0, 0.95)).toBe(59)
  expect(successesNeeded(8, 8, 0.9)).toBe(21)
  expect(successesNeeded(29, 29, 0.9)).toBe(0)
  // scipy.stats.beta.ppf(0.05, 45, 2) is the first to pass 0.9.
  expect(successesNeeded(7, 8, 0.9)).toBe(38)
})

test('Fisher’s test matches scipy.stats.hypergeom.cdf', () => {
  expect(fisherAtMost(14, 31, 199, 279)).toBeCloseTo(0.0010614583705231958, 12)
  expect(fisherAtMost(2900, 4200, 15000, 21000)).toBeCloseTo(7.876860508650712e-5, 12)
  expect(fisherAtMost(10, 10, 40, 40)).toBe(1)
})

describe('a partial slope', () => {
  const slope = (y, x, control) => partialSlope(regressionSums(y, x, control))
  const y = [3, 7, 4, 9, 12, 8]

  test('matches numpy.linalg.lstsq', () => {
    expect(slope(y, [0, 1, 0, 0, 1, 1], [2, 5, 6, 8, 9, 7])).toBeCloseTo(2.0000000000000013, 12)
  })
  test('is the difference of means under a constant control', () => {
    expect(slope(y, [0, 1, 0, 0, 1, 1], [5, 5, 5, 5, 5, 5])).toBeCloseTo(9 - 16 / 3, 12)
  })
  test('is not defined where the predictor is constant, or repeats the control', () => {
    expect(slope(y, [1, 1, 1, 1, 1, 1], [2, 5, 6, 8, 9, 7])).toBeNaN()
    expect(slope(y, [0, 1, 0, 0, 1, 1], [4, 9, 4, 4, 9, 9])).toBeNaN()
  })
})

describe.skipIf(!hasShared)('against statsmodels and R', () => {
  const expected = () => JSON.parse(readFileSync(shared('ratings/small.expected.json'), 'utf8'))
  const ends = ({ low, high }) => [low, high]

  test('Wilson and Clopper–Pearson intervals', () => {
    for (const { k, n, wilson, clopper_pearson } of expected().intervals_95.cases) {
      expect(ends(wilsonInterval(k, n))).toEqual(near(wilson))
      expect(ends(clopperPearson(k, n))).toEqual(near(clopper_pearson))
    }
  })

  test('Holm and Benjamini–Yekutieli', () => {
    for (const entry of expected().p_adjustment.cases) {
      expect(holm(entry.p)).toEqual(near(entry.holm))
      expect(benjaminiYekutieli(entry.p)).toEqual(near(entry.benjamini_yekutieli))
    }
  })
})
