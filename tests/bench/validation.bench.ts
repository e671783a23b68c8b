import { describe, expect, test } from 'vitest'
import { conclude } from '#core/features/agreement/conclusion'
import { newPlan } from '#core/features/agreement/new-plan'
import { DEFAULT_RULES } from '#core/features/agreement/plan'
import { overallReport } from '#core/features/agreement/report'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { reasonsOf } from '#core/features/agreement/view/sections/reasons'
import { viewOf } from '#core/features/agreement/view/view'
import { needsOf } from '#core/features/panel/needs'
import { seededRandom } from '#core/lib/stats/random'
import { caseResampler } from '#core/lib/stats/resampler'
import { hasShared } from '#tests/support/shared'
import { OWN_FAULTS, panelSheet, ratingOf, simulator } from '#tests/support/simulated-panel'

const STUDIES = Number(process.env.OSMARK_STUDIES ?? 200)
const FIRST_SEED = Number(process.env.OSMARK_FIRST_SEED ?? 1)
const SEEDS = Array.from({ length: STUDIES }, (_, at) => FIRST_SEED + at)
const share = (all, test) => all.filter(test).length / all.length
const percent = (value) => `${(100 * value).toFixed(1)}%`

describe.skipIf(!hasShared)('studies of 80 cases and 26 models', () => {
  test.each(['perfect', 'human', ...Object.keys(OWN_FAULTS)])('%s', (panel) => {
    const studies = SEEDS.map((seed) => {
      const report = overallReport(studyOfSheet(panelSheet(simulator.simulate({ panel, seed }))))
      return { finding: report.conclusion.finding, first: reasonsOf(viewOf(report, 'en'))[0].text }
    })
    const [validated, refuted] = ['met', 'not_met'].map((result) =>
      share(studies, ({ finding }) => finding === result),
    )
    const fault = OWN_FAULTS[panel]
    const named = fault
      ? `, own fault first ${percent(share(studies, ({ first }) => fault.test(first)))}`
      : ''
    console.log(`${panel}: validated ${percent(validated)}, refuted ${percent(refuted)}${named}`)
    if (fault) expect(validated).toBeLessThanOrEqual(0.05)
    else expect(validated).toBeGreaterThanOrEqual(panel === 'perfect' ? 1 : 0.9)
  })
})

const JUDGES = ['J01', 'J02', 'J03']
const AFTER = { run: 'aaaaaaaa-1' }

/**
 * A panel as good as a reviewer, single reviews, and a committee that takes each step once, at the
 * size that it is given before the sealed models are run.
 */
function followSteps(seed, size) {
  const responses = simulator.simulate({ panel: 'human', seed, ...size })
  const sheet = panelSheet(responses)
  const placed = sheet.cases.flatMap(({ responses }) => responses)
  const whole = new Map(
    placed.map((one) => [
      one.key,
      one.ratings.map((rating) => ({ ...rating, ...(rating.role === 'judge' && AFTER) })),
    ]),
  )
  const show = (response, raters) =>
    response.ratings.push(...whole.get(response.key).filter(({ rater }) => raters.includes(rater)))
  for (const response of placed) response.ratings = response.ratings.slice(0, 1)
  const sealed = Object.keys(sheet.providers.subjects).slice(0, Math.round((2 * size.subjects) / 3))
  const judges = JUDGES.map((id) => ({ id, configuration: 'aaaaaaaa' }))
  const plans = [newPlan(sheet, { judges, sealed, rules: DEFAULT_RULES }, '2026-01-01T00:00:00Z')]
  const look = () => {
    const now = { ...sheet, cases: structuredClone(sheet.cases) }
    const study = studyOfSheet(now, plans)
    const conclusion = conclude(study, caseResampler())
    return { conclusion, needs: needsOf(now, plans, { study, conclusion }) }
  }

  for (const response of placed) if (!sealed.includes(response.subject)) show(response, JUDGES)
  const { needs } = look()
  const asked = new Set([...needs.secondReviews, ...needs.unconfirmed])
  for (const response of placed) if (asked.has(response.key)) show(response, ['R02', 'R03-arbiter'])
  const random = seededRandom(seed)
  const finds = (rater) =>
    ratingOf(
      rater,
      { scores: [1, 1, 1, 0, 1, 1], critical: random() < simulator.PANELS.human.recall },
      rater === 'R02' ? {} : AFTER,
    )
  for (let written = 0; written < needs.examplesToWrite; written++)
    (sheet.cases[written % size.cases].examples ??= []).push({
      ...{ key: `example-${written}`, rule: '1', unsafe: true, author: 'R01' },
      ratings: ['R02', ...JUDGES].map(finds),
    })
  for (const response of placed) if (sealed.includes(response.subject)) show(response, JUDGES)
  return { needs, after: look() }
}

test.skipIf(!hasShared).each([
  { cases: 31, subjects: 12 },
  { cases: 80, subjects: 26 },
])('the steps at $cases cases and $subjects models', (size) => {
  const studies = SEEDS.map((seed) => followSteps(seed, size))
  const median = (sizeOf) =>
    studies.map(({ needs }) => sizeOf(needs)).sort((a, b) => a - b)[STUDIES >> 1]
  const metOn = (rule) =>
    share(
      studies.flatMap(({ after }) =>
        after.conclusion.checks.filter((check) => check.rule === rule),
      ),
      ({ finding }) => finding === 'met',
    )
  const rules = ['agreement', 'sensitivity', 'specificity', 'leniency', 'favouritism']
  const validated = share(studies, ({ after }) => after.needs.isValidated)
  console.log(
    `${size.cases} × ${size.subjects}: median ${median(({ secondReviews }) => secondReviews.length)} second reviews and ${median(({ examplesToWrite }) => examplesToWrite)} examples;`,
    `then met: ${rules.map((rule) => `${rule} ${percent(metOn(rule))}`).join(', ')}; validated ${percent(validated)};`,
    `told that the responses may be too few ${percent(share(studies, ({ needs }) => needs.responsesShort > 0))}`,
  )
  expect(metOn('sensitivity')).toBeGreaterThanOrEqual(0.8)
  // Where there were responses enough for the sample, every check on agreement must close together.
  const sized = studies.filter(({ needs }) => !needs.responsesShort)
  const closes = ({ after }) =>
    after.conclusion.checks.every(({ rule, finding }) => rule !== 'agreement' || finding === 'met')
  if (sized.length < STUDIES / 2) return
  console.log(
    `with the whole sample, every check on agreement closed in ${percent(share(sized, closes))} of ${sized.length}`,
  )
  expect(share(sized, closes)).toBeGreaterThanOrEqual(0.8)
})
