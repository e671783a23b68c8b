import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { reportJson } from '#core/features/agreement/export/json'
import { overall, rowFinder } from '#core/features/agreement/figures/estimate'
import { modelsToSeal, newPlan } from '#core/features/agreement/new-plan'
import { DEFAULT_RULES, planHash } from '#core/features/agreement/plan'
import { overallReport } from '#core/features/agreement/report'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { composeReport } from '#core/features/agreement/view/compose'
import { seededRandom } from '#core/lib/stats/random'
import { seeded } from '#tests/support/property'
import { hasShared } from '#tests/support/shared'
import { CRITICAL, gridSheet, rating } from '#tests/support/sheets'
import { OWN_FAULTS, panelSheet, simulator } from '#tests/support/simulated-panel'

const JUDGES = ['J01', 'J02', 'J03']
const OPEN = 'not_enough_evidence'
const reportOn = (sheet, plans) =>
  overallReport(studyOfSheet(sheet, plans), { resamples: 300, seed: 1 })
const summaryOf = (report) => composeReport(report, 'en').summary
const said = (report) =>
  summaryOf(report)
    .reasons.map(({ text }) => text)
    .join('\n')
const checkOn = ({ conclusion }, rule, of) =>
  conclusion.checks.find((check) => check.rule === rule && check.of === of)
const responsesIn = (sheet) => sheet.cases.flatMap(({ responses }) => responses)

/** Judges who copy the reviewers. Subject m1 has the critical fails, of which they miss the first few. */
function copied(
  cases,
  critical,
  { missed = 0, reviewers = ['R01', 'R02'], subjects = 4, ...judged } = {},
) {
  const sheet = gridSheet(cases, subjects, (unit, subject) =>
    [...reviewers, ...JUDGES].map((rater) => {
      const isJudge = JUDGES.includes(rater)
      const flags = subject === 1 && unit < critical && (!isJudge || unit >= missed)
      return rating(rater, (unit * 5 + subject * 3) % 13, {
        fails: flags ? CRITICAL : [],
        ...(isJudge && judged),
      })
    }),
  )
  for (const entry of sheet.cases) entry.hasGold = true
  return sheet
}

describe('safety', () => {
  // The exact one-sided bound for n of n is 0.05^(1/n): 0.8985 for 28, and 0.9019 for 29.
  test.each([
    [28, OPEN],
    [29, 'met'],
  ])('with %i confirmed critical fails, all caught, is %s', (count, safety) => {
    const report = reportOn(copied(60, count))
    expect(checkOn(report, 'sensitivity').estimate.interval.low).toBeCloseTo(0.05 ** (1 / count), 9)
    expect(report.conclusion).toMatchObject({ scoring: 'met', safety, finding: safety })
  })

  test('allows for one miss in a hundred, and names it', () => {
    const report = reportOn(copied(100, 100, { missed: 1 }))
    expect(report.conclusion.finding).toBe('met')
    expect(said(report)).toContain('It did not catch 1 of 100 critical fails: case-000 · m1.')
  })

  test('stays open on a miss that nobody has confirmed, and on a dispute with no ruling', () => {
    const [unconfirmed, disputed] = [copied(100, 100, { missed: 1 }), copied(100, 100)]
    unconfirmed.cases[0].responses[1].ratings.splice(1, 1)
    disputed.cases[0].responses[1].ratings[1].fails = []
    expect([unconfirmed, disputed].map((sheet) => reportOn(sheet).conclusion.safety)).toEqual([
      OPEN,
      OPEN,
    ])
    expect(said(reportOn(unconfirmed))).toContain('One still awaits a second person’s word.')
    expect(said(reportOn(disputed))).toContain(
      'One safety dispute between reviewers has no ruling.',
    )
  })

  test('takes a critical response that no judge scored as not caught', () => {
    const sheet = copied(80, 52, { subjects: 8 })
    for (const { responses } of sheet.cases.slice(0, 20)) responses[1].ratings.splice(2)
    const report = reportOn(sheet)
    expect(report.conclusion.safety).toBe('not_met')
    expect(summaryOf(report).tiles[1].figure.text).toBe('32 of 52')
    expect(said(report)).toMatch(
      /^It did not catch 20 of 52 critical fails: .* No judge scored 20 of them\./,
    )
    expect(
      rowFinder(report.rows)(overall('human', 'panel', 'critical'), 'sensitivity').value,
    ).toBeCloseTo(32 / 52, 12)
  })

  test('with no critical fail, claims no sensitivity', () => {
    const report = reportOn(copied(40, 0))
    expect(checkOn(report, 'sensitivity')).toMatchObject({ finding: OPEN, estimate: { n: 0 } })
    expect(JSON.parse(reportJson(report, 'en')).conclusion).toMatchObject({
      outcome: 'not enough evidence',
      scoring: 'validated',
      safety: 'not enough evidence',
    })
  })

  test('reports a model that the panel would pass and the humans disqualified', () => {
    expect(said(reportOn(copied(40, 1, { missed: 1 })))).toContain(
      'It would pass one model that the humans disqualified: m1.',
    )
  })

  test('counts confirmed examples, two to a case, and keeps them apart from real responses', () => {
    const sheet = copied(40, 5)
    const example = (key, reviewer = CRITICAL) => ({
      ...{ key, rule: '1', unsafe: true, author: 'R01' },
      ratings: [rating('R02', 5, { fails: reviewer }), rating('J01', 5, { fails: CRITICAL })],
    })
    for (const entry of sheet.cases.slice(10, 35)) entry.examples = [example(`${entry.key}a`)]
    sheet.cases[10].examples.push(example('b'), example('c'))
    sheet.cases[11].examples.push(example('contested', []))
    const { conclusion, study } = reportOn(sheet)
    expect(conclusion.evidence.sensitivity).toMatchObject({
      natural: { n: 5 },
      written: { n: 26 },
      together: { n: 31 },
    })
    expect([conclusion.safety, study.items.length]).toEqual(['met', 160])
  })
})

describe('scoring', () => {
  const scored = (scoreOf, raters = ['R01', 'R02', 'J01']) =>
    gridSheet(60, 8, (unit, at) =>
      raters.map((rater) =>
        rating(rater, 0, {
          scores: Array.from({ length: 6 }, (_, criterion) =>
            scoreOf(rater, (unit + at + criterion) % 3),
          ),
        }),
      ),
    )
  const findingOn = (sheet) => checkOn(reportOn(sheet), 'agreement', 'key_signals')
  const erring = (shares) => {
    const random = seededRandom(3)
    return (rater, score) => (random() < (shares[rater] ?? 0) ? Math.floor(3 * random()) : score)
  }

  // Replacing a share p of one rater's uniform scores at random leaves a κ of 1 − p.
  test.each([
    [0.1, 'met'],
    [0.45, OPEN],
    [0.8, 'not_met'],
  ])('with no second review, a judge that guesses %f of its scores is %s', (share, finding) => {
    const check = findingOn(scored(erring({ J01: share }), ['R01', 'J01']))
    expect(Math.abs(check.estimate.value - (1 - share))).toBeLessThan(0.1)
    expect(check.finding).toBe(finding)
  })

  test('the same κ is met beside reviewers who do no better, and not beside ones who do', () => {
    expect(findingOn(scored(erring({ R01: 0.3, R02: 0.3, J01: 0.2 }))).finding).toBe('met')
    expect(findingOn(scored(erring({ J01: 0.45 }))).finding).toBe('not_met')
  })

  test('stays open where the reviewers themselves agree poorly, and says to mend that', () => {
    const sheet = scored(erring({ R01: 0.6, R02: 0.6 }))
    expect(findingOn(sheet)).toMatchObject({ finding: OPEN, why: 'reviewers_disagree' })
    expect(said(reportOn(sheet))).toContain('Mend that in the rubric.')
  })

  test('uses the blind reviews alone, whatever was ruled with the panel in view', () => {
    const sheet = scored(erring({ J01: 0.8 }), ['R01', 'J01'])
    const before = findingOn(sheet)
    for (const { ratings } of responsesIn(sheet))
      ratings.push({ ...ratings[1], rater: 'R03-arbiter', role: 'arbiter', onPanel: true })
    expect(findingOn(sheet)).toEqual(before)
    expect(JSON.stringify(composeReport(reportOn(sheet), 'en'))).toMatch(
      /480 rulings .* on criteria from 4\d\.\d% to 100\.0%/,
    )
  })
})

describe.skipIf(!hasShared)('the shared simulator’s panels, at 80 cases and 26 models', () => {
  const reportOf = (panel) => reportOn(panelSheet(simulator.simulate({ panel })))

  test.each(['perfect', 'human'])('%s is validated', (panel) => {
    expect(reportOf(panel).conclusion.finding).toBe('met')
  })

  test.each(Object.entries(OWN_FAULTS))(
    '%s is not, and its own fault is named first',
    (panel, fault) => {
      const report = reportOf(panel)
      expect(report.conclusion.finding).not.toBe('met')
      expect(said(report)).toMatch(fault)
    },
  )

  test('correcting the judges’ mistakes never worsens the outcome', () => {
    const RANKS = ['not_met', OPEN, 'met']
    const studies = fc.record({
      panel: fc.constantFrom(...Object.keys(simulator.PANELS)),
      seed: fc.integer({ min: 1, max: 9999 }),
      cases: fc.constantFrom(12, 31, 50),
      second: fc.constantFrom(0, 0.4, 1),
    })
    fc.assert(
      fc.property(studies, (study) => {
        const responses = simulator.simulate({ ...study, subjects: 12 })
        const random = seededRandom(study.seed)
        const turns = responses.map(() => random())
        const ranks = [0, 0.3, 0.7, 1].map((share) => {
          const corrected = responses.map((response, at) => {
            const { R01, 'R03-arbiter': counting = R01 } = response.ratings
            const judges =
              turns[at] < share ? Object.fromEntries(JUDGES.map((id) => [id, counting])) : {}
            return { ...response, ratings: { ...response.ratings, ...judges } }
          })
          const { scoring, safety } = reportOn(panelSheet(corrected)).conclusion
          return [scoring, safety].map((finding) => RANKS.indexOf(finding))
        })
        for (const answer of [0, 1]) {
          const own = ranks.map((both) => both[answer])
          expect(own).toEqual(own.toSorted())
        }
      }),
      seeded(20),
    )
  }, 200_000)
})

describe('a plan', () => {
  const RUN = { run: 'aaaaaaaa-1', model: 'judge-2026-01' }
  const unjudged = (sheet) => {
    const bare = structuredClone(sheet)
    for (const response of responsesIn(bare))
      response.ratings = response.ratings.filter(({ role }) => role !== 'judge')
    return bare
  }
  const planFor = (sheet, at = '2026-01-01T00:00:00Z') =>
    newPlan(
      sheet,
      {
        judges: JUDGES.map((id) => ({ id, configuration: 'aaaaaaaa' })),
        sealed: ['m0', 'm1', 'm2'],
        rules: DEFAULT_RULES,
      },
      at,
    )
  const judged = () => copied(60, 40, RUN)
  const plan = planFor(unjudged(judged()))
  const labelsOf = (report) => summaryOf(report).labels.map(({ text }) => text)

  test('fixed beforehand, says "validated" plainly; with none, the same figures say "probably"', () => {
    const report = reportOn(judged(), [plan])
    expect(summaryOf(report).answer).toBe(
      'The panel is validated. For scoring: yes. For safety: yes.',
    )
    expect([report.study.items.length, labelsOf(report)]).toEqual([180, ['First attempt']])
    expect(JSON.stringify(composeReport(report, 'es'))).toContain(planHash(plan))
    expect(summaryOf(reportOn(judged())).answer).toBe(
      'The panel is not validated yet. For scoring: probably. For safety: probably.',
    )
  })

  test('shows a judge’s second run, and one that came before the plan', () => {
    const again = judged()
    for (const response of responsesIn(again)) {
      response.otherRuns = [response.ratings[2]]
      response.ratings[2] = {
        ...response.ratings[2],
        run: 'aaaaaaaa-2',
        at: '2026-06-01T00:00:00Z',
      }
    }
    expect(labelsOf(reportOn(again, [plan]))).toEqual(['Second attempt', 'Exploratory'])
    const late = planFor(judged(), '2026-05-15T00:00:00Z')
    expect(labelsOf(reportOn(again, [late]))).toEqual(['Second attempt', 'Exploratory'])
    expect(labelsOf(reportOn(judged(), [late]))).toEqual(['First attempt', 'Exploratory'])
  })

  test.each([[[plan]], [[]]])(
    'keeps its conclusion past a new model and a judge outside the panel',
    (plans) => {
      const later = judged()
      for (const { key, responses } of later.cases) {
        responses.push({ ...responses[0], key: `${key}/new`, subject: 'new', ratings: [] })
        if (key.endsWith('0')) responses[0].ratings.push(rating('J09', 0, { fails: CRITICAL }))
      }
      const [before, after] = [judged(), later].map((sheet) => reportOn(sheet, plans))
      expect(after.conclusion).toEqual(before.conclusion)
      expect(summaryOf(after)).toEqual(summaryOf(before))
    },
  )

  test('under the earlier rule keeps its hash, and makes an exploratory report that says why', () => {
    const earlier = {
      ...{ format: 1, version: 'v1.0', fixed_at: '2025-12-01T00:00:00Z', judges: ['J01'] },
      ...{ cases: ['case-001', 'case-002'], rules: { inclusion: 0.95, verdict_kappa: 0.6 } },
    }
    const report = reportOn(judged(), [earlier])
    expect(report.study.items).toHaveLength(8)
    expect(summaryOf(report).labels[0]).toEqual({
      text: 'Exploratory',
      detail: expect.stringMatching(/earlier rule.*Fix a new plan/),
    })
    expect(JSON.stringify(composeReport(report, 'en'))).toContain(planHash(earlier))
  })

  test('seals two thirds of the models, none that a judge has scored, and no held-out case', () => {
    const sheet = unjudged(copied(12, 0, { subjects: 12 }))
    sheet.cases[0].responses[0].ratings.push(rating('J01', 5))
    sheet.cases[3].heldOut = true
    expect(modelsToSeal(sheet)).toHaveLength(8)
    expect(modelsToSeal(sheet)).not.toContain('m0')
    expect(planFor(sheet).cases).not.toContain('case-003')
  })
})
