import { readFileSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { overall, rowFinder } from '#core/features/agreement/figures/estimate'
import { DEFAULT_RULES } from '#core/features/agreement/plan'
import { fullReport } from '#core/features/agreement/report'
import { tableOfLists, tableStudy } from '#tests/support/rating-tables'
import { hasShared, shared } from '#tests/support/shared'

// Expected values come from scikit-learn, SciPy, statsmodels, R, and the alt-test's own code.
const read = (name) => readFileSync(shared('ratings', name), 'utf8')
const expectedOf = (name) => JSON.parse(read(`${name}.expected.json`))
const QUICK = { resamples: 8, seed: 1 }

function expectFigure(found, n, value, label) {
  if (value === null) {
    expect(found.value, label).toBeUndefined()
    expect(found.undefinedBecause, label).toBeTruthy()
  } else expect(Math.abs(found.value - value), label).toBeLessThan(1e-9)
  if (n !== undefined) expect(found.n, label).toBe(n)
}

function expectPair(find, place, expected) {
  const { kappa, kappa_linear, kappa_quadratic, spearman, kendall_tau_b } = expected
  const values = {
    ...{ kappa, kappa_linear, kappa_quadratic, spearman, kendall_tau_b },
    ...expected.gwet_own_formula,
    exact: expected.exact_agreement,
    mean_difference: expected.mean_signed_difference,
  }
  for (const [statistic, value] of Object.entries(values))
    expectFigure(find(place, statistic), expected.n, value, `${Object.values(place)} ${statistic}`)
}

function expectGroup(find, measure, group) {
  const check = (statistic, n, value) =>
    expectFigure(find(overall('humans', '', measure), statistic), n, value, measure + statistic)
  for (const alpha of ['alpha_nominal', 'alpha_ordinal', 'alpha_interval'])
    check(alpha, group.alpha_n, group[alpha])
  check('fleiss', group.fleiss_n, group.fleiss_kappa)
  check('icc_2_1', group.icc_n, group.icc_2_1)
}

function expectAltTest(report, find, judge, measure, expected) {
  const place = overall('human', judge, measure)
  expectFigure(find(place, 'alt_test_winning_rate'), undefined, expected.winning_rate, measure)
  expectFigure(
    find(place, 'alt_test_advantage'),
    undefined,
    expected.advantage_probability,
    measure,
  )
  const result = report.altTests.find((one) => one.rater === judge && one.measure === measure)
  expect(result.passed).toBe(expected.passed)
  expect(result.skipped).toEqual(expected.skipped.toSorted())
  expect(result.humans).toEqual(
    expected.humans
      .toSorted((a, b) => a.rater.localeCompare(b.rater))
      .map(({ rater, judge_better, tie, human_better, p, rejected }) => ({
        reviewer: rater,
        judgeCloser: judge_better,
        tied: tie,
        humanCloser: human_better,
        p: p === null ? undefined : expect.closeTo(p, 9),
        won: rejected,
      })),
  )
}

describe.skipIf(!hasShared)('small tables', () => {
  test('every statistic matches, the undefined ones included', () => {
    const { tables } = expectedOf('small')
    expect(tables).toHaveLength(14)
    for (const { scale, ratings, pair, group } of tables) {
      const lists = Object.fromEntries(ratings.map((scores, at) => [`h${at}`, scores]))
      const study = tableStudy(tableOfLists(lists), [`${scale[0]}-${scale.at(-1)}`])
      const { rows } = fullReport(study, { resamples: 200, seed: 1 })
      if (pair) expectPair(rowFinder(rows), overall('h0', 'h1', 'q'), pair)
      expectGroup(rowFinder(rows), 'q', group)
      for (const { value, interval } of rows.filter((row) => row.value !== undefined)) {
        expect(interval.high - interval.low).toBeGreaterThan(0)
        expect(value >= interval.low && value <= interval.high).toBe(true)
      }
    }
  })

  test('the alternative-annotator test matches where the differences do not vary', () => {
    for (const edge of expectedOf('alt_test').edge_cases) {
      const human = edge.each_of_three_humans
      const text = tableOfLists({ h1: human, h2: human, h3: human, J: edge.judge })
      const rules = { ...DEFAULT_RULES, epsilon: edge.epsilon }
      const report = fullReport(tableStudy(text, ['0-2'], rules), QUICK)
      expectAltTest(report, rowFinder(report.rows), 'J', 'q', edge)
    }
  })
})

describe.skipIf(!hasShared).each([
  ['hanna', ['1-5'], 0.1],
  ['llm_rubric', ['1-4', 'Q8=1-3'], 0.15],
])('%s', (name, scales, epsilon) => {
  let report, find
  beforeAll(() => {
    const study = tableStudy(read(`${name}.csv`), scales, { ...DEFAULT_RULES, epsilon })
    report = fullReport(study, QUICK)
    find = rowFinder(report.rows)
  }, 120_000)

  test('pairs, slices and groups match', () => {
    for (const [measure, expected] of Object.entries(expectedOf(name).criteria)) {
      expectGroup(find, measure, expected.humans)
      for (const pair of [...expected.human_judge, ...expected.human_human])
        expectPair(find, overall(...pair.raters, measure), pair)
      for (const pair of expected.by_subject ?? []) {
        const place = { ...overall(...pair.raters, measure), slice: 'subject', level: pair.subject }
        expectPair(find, place, pair)
      }
    }
  }, 60_000)

  test('the alternative-annotator test matches', () => {
    const results = expectedOf('alt_test').results.filter(
      ({ dataset, scoring }) => dataset === name && scoring === 'neg_rmse',
    )
    expect(results.length).toBeGreaterThanOrEqual(20)
    for (const { judge, criterion, ...expected } of results)
      expectAltTest(report, find, judge, criterion === '*' ? 'all_criteria' : criterion, expected)
  })
})
