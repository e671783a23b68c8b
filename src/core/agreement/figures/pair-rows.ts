import { countWhere, groupBy, oncePerObject } from '#core/collections'
import { confusionOf } from '#core/stats/confusion'
import type { Resampler } from '#core/stats/resampler'
import { compareText } from '#core/text/fold'
import { automaticRaters, MISSING, type Rater, type Slice, type Study } from '../study/study'
import { matrixOf, pairFeed, poolInto, tallyByCase } from './case-tally'
import { overall, rowsAt, type Row } from './estimate'
import { pairFigures } from './pair-figures'
import { EXACT, gateFigures, MEAN_DIFFERENCE, PAIR_STATISTICS } from './pair-statistics'
import { pointFigure } from './pair-statistics'
import { sliceInterval } from './slice-interval'

export type Pair = readonly [Rater, Rater]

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

/** The items of each level of a slice, in the order of the levels' names. */
export function levelsOf({ items }: Study, slice: Slice): Levels {
  return (knownLevels(items)[slice] ??= [
    ...groupBy(items.keys(), (item) => items[item]?.[slice] ?? ''),
  ]
    .filter(([level]) => level !== '')
    .sort(([a], [b]) => compareText(a, b)))
}

type Levels = readonly (readonly [level: string, items: number[]])[]
const knownLevels = oncePerObject<Study['items'], Partial<Record<Slice, Levels>>>(() => ({}))

export function overallRows(study: Study, pairs: Pair[], resampler: Resampler): Row[] {
  const everything = [...study.items.keys()]
  return pairs.flatMap((pair) =>
    study.measures.flatMap(({ key, kind, scale }, measure) => {
      const tally = tallyByCase(scale, pairFeed(study, pair, measure, everything))
      return rowsAt(overall(pair[0].id, pair[1].id, key), [
        ...pairFigures(tally, PAIR_STATISTICS, resampler),
        ...(kind === 'critical' ? gateFigures(matrixOf(tally)) : []),
      ])
    }),
  )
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
  const rows: Row[] = []
  for (const pair of pairs)
    for (const [level, items] of levels)
      for (const { measure, key, kind, blank } of measures) {
        const table = poolInto(blank, pair, measure, items)
        // The reference's rows stay even when empty; most pairs of reviewers never meet.
        if (table.total === 0 && pair[0] !== study.human) continue
        const watched = kind === 'verdict' ? EXACT : kind === 'total' ? MEAN_DIFFERENCE : undefined
        const figures = statistics.map((definition) => {
          const figure = pointFigure(table, definition)
          if (resampler && definition === watched && table.total > 0)
            figure.interval = sliceInterval(study, pair, measure, items, definition, resampler)
          return figure
        })
        if (kind === 'critical' && slice !== 'case') figures.push(...gateFigures(table))
        rows.push(...rowsAt({ a: pair[0].id, b: pair[1].id, measure: key, slice, level }, figures))
      }
  return rows
}
