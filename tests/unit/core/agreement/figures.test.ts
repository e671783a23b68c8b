import { describe, expect, test } from 'vitest'
import { isPartial, showsBias } from '#core/features/agreement/figures/bias'
import { biasRows } from '#core/features/agreement/figures/bias'
import { overall, rowFinder } from '#core/features/agreement/figures/estimate'
import { completeReport, fullReport, overallReport } from '#core/features/agreement/report'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { composeReport } from '#core/features/agreement/view/compose'
import { caseResampler } from '#core/lib/stats/resampler'
import { CRITICAL, gridSheet, rating } from '#tests/support/sheets'
import { simulatedSheet } from '#tests/support/simulated-sheet'

const QUICK = { resamples: 300, seed: 1 }
const reportOn = (sheet, plans) => overallReport(studyOfSheet(sheet, plans), QUICK)

/** Judges who copy the reviewer. Subject m1 has the critical fails. */
function copied(cases, critical) {
  return gridSheet(cases, 4, (unit, subject) =>
    ['R01', 'J01', 'J02', 'J03'].map((rater) =>
      rating(rater, (unit * 5 + subject * 3) % 13, {
        fails: subject === 1 && unit < critical ? CRITICAL : [],
      }),
    ),
  )
}

describe('bias', () => {
  const biasOf = (sheet, statistic) =>
    rowFinder(biasRows(studyOfSheet(sheet), caseResampler(QUICK)))(
      overall('human', 'J01', 'total'),
      statistic,
    )

  test('a planted favouritism is found, and better models alone fool only the plain coefficient', () => {
    const [fair, partial] = [0, 0.75].map((bias) => simulatedSheet({ cases: 500, bias }))
    expect(Math.abs(biasOf(fair, 'favouritism').value)).toBeLessThan(0.2)
    expect(biasOf(fair, 'favouritism_unadjusted').interval.low).toBeGreaterThan(0.2)
    expect(showsBias(biasOf(partial, 'favouritism'))).toBe(true)
    expect(Math.abs(biasOf(partial, 'favouritism').value - 0.75)).toBeLessThan(0.2)
  })

  test('a fair judge is not accused of the echo of a biased peer', () => {
    const report = fullReport(studyOfSheet(simulatedSheet({ cases: 200, bias: 2 })), QUICK)
    const find = rowFinder(report.rows)
    expect(showsBias(find(overall('human', 'J02', 'total'), 'favouritism'))).toBe(true)
    expect(['J01', 'J02', 'J03'].filter((judge) => isPartial(find, judge))).toEqual(['J01'])
    expect(JSON.stringify(composeReport(report, 'en'))).toContain(
      'may only echo another judge’s bias',
    )
  })

  test('cannot be told from quality without a judge of another provider', () => {
    const sheet = simulatedSheet({ bias: 2 })
    sheet.providers.judges = { J01: 'A', J02: 'A', J03: 'A' }
    expect(biasOf(sheet, 'favouritism').undefinedBecause).toBe('no_other_provider')
  })

  test('a judge that adds a point per doubling of length is found to', () => {
    const sheet = gridSheet(10, 4, (unit, subject) =>
      ['R01', 'J01', 'J02'].map((rater) =>
        rating(rater, (unit % 7) + (rater === 'J01' ? subject : 0)),
      ),
    )
    for (const { responses } of sheet.cases)
      responses.forEach((one, at) => (one.length = 500 * 2 ** at))
    expect(biasOf(sheet, 'length_bias').value).toBeCloseTo(1, 9)
  })
})

test.each(['panel', 'J02'])(
  'what is shown first of %s is what the complete report says',
  (focus) => {
    const first = reportOn(simulatedSheet({ cases: 10, subjects: 6, bias: 2 }))
    const [early, late] = [first, completeReport(first)].map((one) =>
      composeReport(one, 'en', focus),
    )
    expect(early.summary).toEqual(late.summary)
    expect(late.sections).toEqual(expect.arrayContaining(early.sections))
  },
)

describe('slices and intervals', () => {
  const erring = (cases, subjects, errs) =>
    gridSheet(cases, subjects, (unit, at) => [
      rating('R01', 11),
      rating('J01', errs(unit, at) ? 4 : 11),
    ])
  const calledOut = (sheet) =>
    fullReport(studyOfSheet(sheet), QUICK).slices.flatMap(({ rater, level, calledOut }) =>
      rater === 'J01' && calledOut ? level : [],
    )

  test('a weak subject or family is called out, unless it has under 10 responses', () => {
    expect(calledOut(erring(30, 6, (unit, subject) => subject === 2 && unit % 3))).toEqual(['m2'])
    expect(calledOut(erring(30, 6, (unit, subject) => unit % 5 === 1 && subject % 2))).toEqual([
      'SCAL',
    ])
    expect(calledOut(erring(9, 6, (_, subject) => subject === 2))).toEqual([])
    expect(calledOut(erring(30, 12, (unit, subject) => unit === 3 && subject === 0))).toEqual([])
  })

  test('twelve like answers to a case are no more evidence than one', () => {
    const intervalWith = (subjects) => {
      const { rows } = fullReport(
        studyOfSheet(erring(30, subjects, (unit) => unit % 3 === 0)),
        QUICK,
      )
      return rowFinder(rows)(overall('human', 'J01', 'total'), 'mean_difference').interval
    }
    const [one, twelve] = [1, 12].map(intervalWith)
    expect([twelve.low, twelve.high]).toEqual([
      expect.closeTo(one.low, 9),
      expect.closeTo(one.high, 9),
    ])
  })

  test('perfect agreement on 40 cases gets intervals with a width', () => {
    const { rows } = fullReport(studyOfSheet(copied(40, 5)), QUICK)
    const exact = rowFinder(rows)(overall('human', 'panel', 'verdict'), 'exact')
    expect(exact.interval).toEqual({
      low: expect.closeTo(0.912378, 6),
      high: 1,
      method: 'wilson_on_cases',
    })
    expect(rows.filter(({ interval }) => interval && !(interval.high > interval.low))).toEqual([])
  })
})
