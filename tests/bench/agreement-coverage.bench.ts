import { expect, test } from 'vitest'
import { biasRows, isPartial, placeOf, showsBias } from '#core/features/agreement/figures/bias'
import { overall, rowFinder } from '#core/features/agreement/figures/estimate'
import { overallRows } from '#core/features/agreement/figures/pair-rows'
import { sliceAgreements } from '#core/features/agreement/figures/weak-slices'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { caseResampler } from '#core/lib/stats/resampler'
import { simulatedSheet } from '#tests/support/simulated-sheet'

// Each study has 31 cases × 12 subjects, and the default 2,000 resamples.
const STUDIES = 1000
const percent = (share) => `${(100 * share).toFixed(1)}%`

/** How often each of the things that `observe` reports on a study holds. */
function rates(options, observe) {
  const counts = {}
  for (let seed = 1; seed <= STUDIES; seed++) {
    const study = studyOfSheet(simulatedSheet({ ...options, seed }))
    const seen = observe(study, caseResampler({ resamples: 2000, seed }))
    for (const [name, holds] of Object.entries(seen)) counts[name] = (counts[name] ?? 0) + holds
  }
  const shares = Object.entries(counts).map(([name, count]) => [name, count / STUDIES])
  console.log(options, shares.map(([name, share]) => `\n  ${name}: ${percent(share)}`).join(''))
  return Object.fromEntries(shares)
}

function figuresOf(study, resampler) {
  const find = rowFinder(overallRows(study, [[study.human, study.judges[1]]], resampler))
  return ['verdict', 'total', 'main_hypothesis'].flatMap((measure) =>
    ['exact', 'kappa_quadratic', 'ac2_quadratic'].map((statistic) => ({
      name: `${measure} ${statistic}`,
      ...find(overall('human', 'J02', measure), statistic),
    })),
  )
}

test.each([0, 0.7])('95% intervals cover the truth, with case quirks of %f points', (caseQuirk) => {
  const population = studyOfSheet(simulatedSheet({ cases: 20_000, caseQuirk, seed: 0 }))
  const truths = figuresOf(population, caseResampler({ resamples: 8, seed: 1 }))
  const covered = rates({ caseQuirk }, (study, resampler) =>
    Object.fromEntries(
      figuresOf(study, resampler).map(({ name, interval }, at) => [
        name,
        interval.low <= truths[at].value && truths[at].value <= interval.high,
      ]),
    ),
  )
  // The 92% is promised for exact agreement and κ. AC2's coverage is measured for the manual.
  for (const [name, share] of Object.entries(covered))
    if (!name.includes('ac2')) expect(share, name).toBeGreaterThanOrEqual(0.92)
})

function accusations(study, resampler) {
  const find = rowFinder(biasRows(study, resampler))
  return {
    accused: isPartial(find, 'J01'),
    'accused by the unadjusted coefficient': showsBias(
      find(placeOf('J01'), 'favouritism_unadjusted'),
    ),
    'a fair peer accused': isPartial(find, 'J02'),
    'a family, type or case called out': sliceAgreements(study, study.panel).some(
      ({ slice, calledOut }) => calledOut && slice !== 'subject',
    ),
  }
}

test('a planted favouritism of +0.75 is found', () => {
  expect(rates({ bias: 0.75 }, accusations).accused).toBeGreaterThanOrEqual(0.85)
})

test('a fair judge whose provider has the best models is seldom accused', () => {
  expect(rates({ bias: 0 }, accusations).accused).toBeLessThanOrEqual(0.08)
})
