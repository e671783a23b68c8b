import { countWhere } from '#core/lib/collections'
import { confusionOf } from '#core/lib/stats/confusion'
import type { Resampler } from '#core/lib/stats/resampler'
import { levelsOf } from '../study/levels'
import {
  allItems,
  automaticRaters,
  measureAt,
  MISSING,
  positionOf,
  type Measure,
  type Rater,
  type Slice,
  type Study,
} from '../study/study'
import { matrixOf, matrixOfPair, tallyOfPair, type Pair } from './case-tally'
import { overall, rowsAt, type Row } from './estimate'
import { pairFigures } from './pair-figures'
import { EXACT, gateFigures, MEAN_DIFFERENCE, PAIR_STATISTICS } from './pair-statistics'
import { pointFigure } from './pair-statistics'
import { sliceIntervals, type SliceMean } from './slice-interval'

/** A crowd of raters has more pairs than anyone reads. All of them still count under `humans`. */
export const MOST_REVIEWERS_PAIRED = 30

export function referencePairs(study: Study): Pair[] {
  return automaticRaters(study).map((rater) => [study.human, rater])
}

/** Each reviewer with the panel, with each judge, and with each other reviewer. */
export function reviewerPairs(study: Study): Pair[] {
  const workOf = ({ scores }: Rater) => countWhere(scores[0] ?? [], (at) => at !== MISSING)
  const busiest = study.reviewers
    .map((reviewer) => ({ reviewer, work: workOf(reviewer) }))
    .sort((a, b) => b.work - a.work)
    .slice(0, MOST_REVIEWERS_PAIRED)
  const reviewers = study.reviewers.filter((one) =>
    busiest.some(({ reviewer }) => reviewer === one),
  )
  return reviewers.flatMap((reviewer, at) =>
    [...automaticRaters(study), ...reviewers.slice(at + 1)].map((other): Pair => [reviewer, other]),
  )
}

/** The humans' critical fails that no judge of the panel scored. */
function unscoredBy(study: Study, [a, b]: Pair, items = allItems(study)): number {
  if (a !== study.human || b !== study.panel) return 0
  const gate = measureAt(study, 'critical')
  return countWhere(
    items,
    (item) => positionOf(a, gate, item) === 1 && positionOf(b, gate, item) === MISSING,
  )
}

export function overallRows(study: Study, pairs: Pair[], resampler: Resampler): Row[] {
  return pairs.flatMap((pair) =>
    study.measures.flatMap((measure) => measureRows(study, pair, measure, resampler)),
  )
}

export function measureRows(
  study: Study,
  pair: Pair,
  measure: Measure,
  resampler: Resampler,
): Row[] {
  const tally = tallyOfPair(study, pair, study.measures.indexOf(measure))
  return rowsAt(overall(pair[0].id, pair[1].id, measure.key), [
    ...pairFigures(tally, PAIR_STATISTICS, resampler),
    ...(measure.kind === 'critical' ? gateFigures(matrixOf(tally), unscoredBy(study, pair)) : []),
  ])
}

/** With a `resampler`, verdict agreement and the total's mean difference get their intervals. */
export function sliceRows(study: Study, pairs: Pair[], slice: Slice, resampler?: Resampler): Row[] {
  const statistics = slice === 'case' ? [EXACT, MEAN_DIFFERENCE] : PAIR_STATISTICS
  const levels = levelsOf(study, slice)
  const measures = study.measures.map(({ key, kind, scale }, measure) => ({
    measure,
    key,
    kind,
    blank: confusionOf(scale),
  }))
  const means = measures.flatMap(({ measure, kind }): SliceMean[] => {
    const definition = kind === 'verdict' ? EXACT : kind === 'total' ? MEAN_DIFFERENCE : undefined
    return definition ? [{ measure, definition }] : []
  })
  const rows: Row[] = []
  for (const pair of pairs)
    for (const [level, items] of levels) {
      const intervals =
        resampler && means.length ? sliceIntervals(study, pair, items, means, resampler) : []
      for (const { measure, key, kind, blank } of measures) {
        const table = matrixOfPair(study, pair, measure, items, blank)
        // The reference's rows stay even when empty; most pairs of reviewers never meet.
        if (table.total === 0 && pair[0] !== study.human) continue
        const mean = means.findIndex((one) => one.measure === measure)
        const figures = statistics.map((definition) => {
          const figure = pointFigure(table, definition)
          if (mean >= 0 && definition === means[mean]?.definition) figure.interval = intervals[mean]
          return figure
        })
        if (kind === 'critical' && slice !== 'case')
          figures.push(...gateFigures(table, unscoredBy(study, pair, items)))
        rows.push(...rowsAt({ a: pair[0].id, b: pair[1].id, measure: key, slice, level }, figures))
      }
    }
  return rows
}
