import { oneSidedBootstrap, UNSEEN } from '#core/lib/stats/one-sided'
import {
  addPair,
  correlationOf,
  expectedGapOf,
  kappaOf,
  MOMENTS,
  varianceOf,
} from '#core/lib/stats/moments'
import { columnSums, type Resampler } from '#core/lib/stats/resampler'
import { favouritismOf } from '../figures/bias'
import { estimateOf } from '../figures/estimate'
import { membersOf } from '../study/panel'
import { measureAt, measuresAt, scoresOf, unitsOf, type Rater, type Study } from '../study/study'
import { BAND, FEWEST_CASES, findingOf, within, type Check, type CheckResult } from './check'

// These set the panel beside the blind reviews alone, so that no ruling made with the panel's
// scores in view can flatter it.

/** Under this share of the reviewers' variance, the panel is as good as constant. */
const NEARLY_CONSTANT = 0.1

interface Scores {
  panel: Float64Array
  reviews: Float64Array[]
}

export function scoringChecks(study: Study, panel: Rater, resampler: Resampler): Check[] {
  const scoresAt = (measure: number, scoreOf = (score: number) => score): Scores => {
    const [own = new Float64Array(), ...reviews] = [panel, ...study.reviewers].map((rater) =>
      scoresOf(study, rater, measure).map(scoreOf),
    )
    return { panel: own, reviews }
  }
  const criteria = measuresAt(study, 'criterion').map((at) =>
    agreementCheck(study, study.measures[at]?.key ?? '', scoresAt(at), resampler),
  )
  const { bands } = study
  if (!bands) return criteria
  const total = measureAt(study, 'total')
  const bandOf = (score: number) => score * 0 + bands.filter((least) => score >= least).length
  return [
    agreementCheck(study, BAND, scoresAt(total, bandOf), resampler),
    ...criteria,
    leniencyCheck(study, scoresAt(total), resampler),
    ...membersOf(study.judges).map((judge): Check => {
      const { cases, ...estimate } = favouritismOf(study, judge, resampler)
      const check = {
        ...within('favouritism', study.rules.favouritism, estimate, cases),
        of: judge.id,
      }
      return estimate.undefinedBecause === 'no_own_models' ? { ...check, finding: 'met' } : check
    }),
  ]
}

/** One row for each case in which the panel scored something that has `fewest` blind reviews. */
function rowsByCase(
  study: Study,
  { panel, reviews }: Scores,
  { fewest, width }: { fewest: number; width: number },
  add: (row: Float64Array, own: number, given: number[]) => void,
) {
  const units = unitsOf(study)
  const rows: Float64Array[] = []
  let [unit, n] = [-1, 0]
  panel.forEach((own, item) => {
    const given: number[] = []
    for (const column of reviews) if (!Number.isNaN(column[item])) given.push(column[item] ?? 0)
    if (Number.isNaN(own) || given.length < fewest) return
    if (units[item] !== unit) rows.push(new Float64Array(width))
    unit = units[item] ?? 0
    n++
    add(rows.at(-1) as Float64Array, own, given)
  })
  return { rows, n }
}

function agreementCheck(study: Study, of: string, scores: Scores, resampler: Resampler): Check {
  const { margin, outright, poor } = study.rules
  const withPanel = (row: Float64Array, own: number, given: number[]) => {
    for (const score of given) addPair(row, 0, score, own)
  }
  const all = rowsByCase(study, scores, { fewest: 1, width: MOMENTS }, withPanel)
  const doubled = rowsByCase(
    study,
    scores,
    { fewest: 2, width: 2 * MOMENTS },
    (row, own, given) => {
      withPanel(row, own, given)
      for (let a = 0; a < given.length; a++)
        for (let b = a + 1; b < given.length; b++)
          addPair(row, MOMENTS, given[a] ?? 0, given[b] ?? 0)
    },
  )
  const drawn = (
    { rows, n }: typeof all,
    statistic: (sums: Float64Array) => number,
    most: number,
  ) => {
    const leastMargin = UNSEEN / (n * expectedGapOf(columnSums(rows), 0))
    const found = oneSidedBootstrap(resampler, rows, statistic, leastMargin, [-most, most])
    return estimateOf(n, found, n ? 'no_variation' : 'no_shared_items')
  }
  const sums = columnSums(all.rows)
  const estimate = drawn(all, (row) => kappaOf(row, 0), 1)
  const yardstick = doubled.n > 0 && {
    reviewers: estimateOf(
      doubled.n,
      { value: kappaOf(columnSums(doubled.rows), MOMENTS) },
      'no_variation',
    ),
    difference: drawn(doubled, (row) => kappaOf(row, 0) - kappaOf(row, MOMENTS), 2),
  }
  const usable = yardstick && doubled.rows.length >= FEWEST_CASES ? yardstick : undefined
  const isBlunt = !!usable && (usable.reviewers.value ?? 0) < poor

  function finding(): CheckResult {
    const bounds = all.rows.length < FEWEST_CASES ? undefined : estimate.interval
    if (!bounds) return 'not_enough_evidence'
    if (bounds.low >= outright) return 'met'
    if (isBlunt) return 'not_enough_evidence'
    const paired = findingOf(usable?.difference.interval, -margin)
    if (paired === 'met') return 'met'
    const fallsShort = paired === 'not_met' ? outright : usable ? poor - margin : poor
    return bounds.high < fallsShort ? 'not_met' : 'not_enough_evidence'
  }
  const isConstant = varianceOf(sums, 0, 'second') < NEARLY_CONSTANT * varianceOf(sums, 0, 'first')
  const found = finding()
  return {
    ...{ rule: 'agreement', of, threshold: outright, estimate, cases: all.rows.length },
    finding: found,
    why:
      found === 'met'
        ? undefined
        : isBlunt
          ? 'reviewers_disagree'
          : isConstant
            ? 'constant'
            : undefined,
    ...yardstick,
    correlation: correlationOf(sums, 0) || undefined,
  }
}

function leniencyCheck(study: Study, scores: Scores, resampler: Resampler): Check {
  const { rows, n } = rowsByCase(study, scores, { fewest: 1, width: 2 }, (row, own, given) => {
    row[0] = (row[0] ?? 0) + 1
    row[1] = (row[1] ?? 0) + own - given.reduce((sum, score) => sum + score) / given.length
  })
  const mean = oneSidedBootstrap(resampler, rows, ([count = 0, sum = 0]) => sum / count, UNSEEN / n)
  return within(
    'leniency',
    study.rules.leniency,
    estimateOf(n, mean, 'no_shared_items'),
    rows.length,
  )
}
