import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { queueOf } from '#core/features/grading/queue'
import { overviewOf } from '#core/features/grading/team/overview'
import { severityOf } from '#core/features/grading/team/severity'
import { Ledger } from '#core/journal/ledger'
import { caseResampler } from '#core/lib/stats/resampler'
import { latestPack } from '#core/model/edition'
import { SHIPPED } from '#rubrics/shipped'
import { EXAMPLE, readFolders } from '#tests/support/benchmarks'
import { hasShared, MODEL_LABELLED, PUBLIC, shared } from '#tests/support/shared'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

const viewer = (id = 'C01') => ({
  member: { id, roles: ['reviewer', 'committee'] },
  ledger: new Ledger(SHIPPED),
})

test('the example’s progress and disagreements are those that its README describes', async () => {
  const { benchmark } = await readFolders(EXAMPLE)
  const { progress, basis, contentious, reviewers } = overviewOf(benchmark, viewer(), 'v1.0')
  expect(progress).toEqual({ responses: 20, unscored: 0, once: 6, twice: 14, disputed: 3 })
  expect(basis).toEqual({ responses: 14, cases: 5, exposed: 0 })
  expect(reviewers.map(({ id, scored }) => [id, scored])).toEqual([
    ['R01', 20],
    ['R02', 14],
  ])
  expect(contentious[0]).toMatchObject({ caseId: 'RO-OXID-001', split: 2 })

  benchmark.cases[0].responses[0].scorings.find(({ byJudge }) => !byJudge).details = {
    exposed: true,
  }
  expect(overviewOf(benchmark, viewer(), 'v1.0').basis).toMatchObject({ responses: 13, exposed: 1 })
})

describe('severity', () => {
  /** R01's gap to R02 on one response of each case, a day apart. */
  const severity = (gaps, rater = 'R01') => {
    const responses = gaps.map((gap, day) => {
      const at = new Date(Date.UTC(2026, 0, day + 1)).toISOString()
      return {
        caseKey: `case ${day}`,
        readings: [
          { rater: 'R01', at, raw: 6 + gap },
          { rater: 'R02', at, raw: 6 },
        ],
      }
    })
    return severityOf(DEFAULT_PACK, responses.reverse(), rater, caseResampler())
  }
  const early = [0, 1, -1, 0, 1, -1, 0, 0]
  const late = [-3, -2, -4, -3, -3, -2, -4, -3]

  test('finds a reviewer who hardens by three points', () => {
    const { gap, drift } = severity([...early, ...late])
    expect([gap.value, drift.value]).toEqual([-1.5, -3])
    expect(drift.interval.high).toBeLessThan(0)
    expect(severity([...early, ...late], 'R02').gap.value).toBe(1.5)
  })

  test('claims nothing from a steady reviewer, or from too few responses', () => {
    const { interval } = severity([...early, ...early]).drift
    expect([interval.low < 0, interval.high > 0]).toEqual([true, true])
    expect(severity(late).drift).toBeUndefined()
    expect(severity([-2]).gap.interval.high).toBeGreaterThan(0)
    expect(severity([])).toEqual({ shared: 0 })
  })
})

describe.skipIf(!hasShared)('on the published benchmark', () => {
  test('agreement matches scikit-learn, with the judge standing in as a second reviewer', async () => {
    const { benchmark } = await readFolders(PUBLIC, MODEL_LABELLED)
    for (const { responses } of benchmark.cases)
      for (const scoring of responses.flatMap(({ scorings }) => scorings)) scoring.byJudge = false
    const { agreement } = overviewOf(benchmark, viewer(), 'v1.0')
    const table = readFileSync(shared('ro-benchmark-v1/expected-statistics.csv'), 'utf8')
    const expected = (measure, statistic) =>
      +new RegExp(`,${measure},all,,${statistic},279,(\\S+)`).exec(table)[1]
    const measures = [
      ['verdict', agreement.verdict],
      ...latestPack(benchmark).criteria.map(({ key }, at) => [key, agreement.criteria[at]]),
    ]
    for (const [measure, { exact, kappa }] of measures) {
      expect(exact.value, measure).toBeCloseTo(expected(measure, 'exact'), 6)
      expect(kappa.value, measure).toBeCloseTo(expected(measure, 'kappa_quadratic'), 6)
    }
    expect(agreement.safety.kappa.value).toBeCloseTo(expected('critical', 'kappa'), 6)
  })

  test('no model keeps its place from case to case, or from reviewer to reviewer', async () => {
    const { benchmark } = await readFolders(PUBLIC, MODEL_LABELLED)
    const responses = new Map(
      benchmark.cases.flatMap((entry) =>
        entry.responses.map((response) => [response.key, response]),
      ),
    )
    const order = (id) =>
      queueOf(benchmark, viewer(id)).map(({ key }) => responses.get(key).provenance.subject_id)
    const subjects = order('R90')
    expect(subjects).toHaveLength(279)
    for (let place = 0; place < 9; place++)
      expect(new Set(subjects.filter((_, at) => at % 9 === place)).size).toBeGreaterThan(5)
    expect(order('R90')).toEqual(subjects)
    expect(order('R91')).not.toEqual(subjects)
  })
})
