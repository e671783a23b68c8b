import { groupBy } from '#core/lib/collections'
import { bootstrap, bootstrapAll } from '#core/lib/stats/bootstrap'
import { fleissKappa } from '#core/lib/stats/fleiss-kappa'
import { iccSums, iccTwoOne } from '#core/lib/stats/icc'
import { krippendorffAlpha } from '#core/lib/stats/krippendorff-alpha'
import type { Resampler } from '#core/lib/stats/resampler'
import { HUMANS, MISSING, unitsOf, type Study } from '../study/study'
import { matrixMaker, tallyByCase, type CaseTally } from './case-tally'
import { estimateOf, overall, rowsAt, type Figure, type Row } from './estimate'
import { pairFigures } from './pair-figures'
import { MEAN_DIFFERENCE, PAIR_STATISTICS, type PairStatistic } from './pair-statistics'

/** An item that two or more reviewers scored blind, with their positions on the scale. */
interface Shared {
  unit: number
  positions: number[]
}

type Formula = Pick<PairStatistic, 'statistic' | 'of'>

const ALPHAS = (['nominal', 'ordinal', 'interval'] as const).map((metric): Formula => ({
  statistic: `alpha_${metric}`,
  of: (table) => krippendorffAlpha(table, metric),
}))
const FLEISS: Formula = { statistic: 'fleiss', of: fleissKappa }
const COEFFICIENT = [-1, 1] as const
const SYMMETRIC = PAIR_STATISTICS.filter((definition) => definition !== MEAN_DIFFERENCE)

/** How well the reviewers agree among themselves: the yardstick for every judge. */
export function humanRows(study: Study, resampler: Resampler): Row[] {
  return study.measures.flatMap(({ key, scale }, measure) => {
    const columns = study.reviewers
      .flatMap(({ scores }) => scores[measure] ?? [])
      .filter((column) => column.some((position) => position !== MISSING))
    const shared = sharedItems(columns, unitsOf(study))
    const complete = shared.filter(({ positions }) => positions.length === columns.length)
    const figures = [
      ...pairFigures(pairsOf(scale, shared), SYMMETRIC, resampler),
      ...groupFigures(scale, shared, resampler),
      iccFigure(scale, complete, resampler),
    ]
    if (shared.length === 0)
      for (const figure of figures) figure.undefinedBecause = 'no_double_scoring'
    return rowsAt(overall(HUMANS, '', key), figures)
  })
}

function sharedItems(columns: Int16Array[], units: Int32Array): Shared[] {
  const shared: Shared[] = []
  const given: number[] = []
  for (let item = 0; item < units.length; item++) {
    let count = 0
    for (const column of columns) {
      const position = column[item] ?? MISSING
      if (position !== MISSING) given[count++] = position
    }
    if (count > 1) shared.push({ unit: units[item] ?? 0, positions: given.slice(0, count) })
  }
  return shared
}

/** Every pair of reviewers on every item, as one table that compares with a judge's. */
function pairsOf(scale: number[], shared: Shared[]): CaseTally {
  return tallyByCase(scale, (add) => {
    for (const { unit, positions } of shared)
      for (let a = 0; a < positions.length; a++)
        for (let b = a + 1; b < positions.length; b++)
          add(unit, positions[a] ?? 0, positions[b] ?? 0)
  })
}

/** Krippendorff's coincidence matrix: each item's scores count once in all, however many. */
function coincidencesOf(scale: number[], shared: Shared[]): CaseTally {
  return tallyByCase(scale, (add) => {
    for (const { unit, positions } of shared) {
      const weight = 1 / (positions.length - 1)
      for (let a = 0; a < positions.length; a++)
        for (let b = 0; b < positions.length; b++)
          if (a !== b) add(unit, positions[a] ?? 0, positions[b] ?? 0, weight)
    }
  })
}

function groupFigures(scale: number[], shared: Shared[], resampler: Resampler): Figure[] {
  const figuresOf = (items: Shared[], formulas: Formula[]) => {
    const tally = coincidencesOf(scale, items)
    const toMatrix = matrixMaker(tally)
    const compute = (sums: Float64Array, values: Float64Array) => {
      const table = toMatrix(sums)
      formulas.forEach(({ of }, at) => (values[at] = of(table)))
    }
    const drawn = bootstrapAll(
      resampler,
      tally.rows,
      formulas.map(() => COEFFICIENT),
      compute,
    )
    return formulas.map(({ statistic }, at): Figure => {
      return { statistic, ...estimateOf(items.length, drawn[at], 'no_variation') }
    })
  }
  // Fleiss's κ wants the same number of scores on every item: the commonest number is taken.
  const [alike = []] = [...groupBy(shared, ({ positions }) => positions.length)]
    .sort(([sizeA, a], [sizeB, b]) => b.length - a.length || sizeB - sizeA)
    .map(([, items]) => items)
  return alike.length === shared.length
    ? figuresOf(shared, [...ALPHAS, FLEISS])
    : [...figuresOf(shared, ALPHAS), ...figuresOf(alike, [FLEISS])]
}

function iccFigure(scale: number[], complete: Shared[], resampler: Resampler): Figure {
  const rows = [...groupBy(complete, ({ unit }) => unit).values()].map((items) => {
    const scores: number[] = []
    for (const { positions } of items) for (const at of positions) scores.push(scale[at] ?? 0)
    return iccSums(scores, scores.length / items.length)
  })
  const drawn = complete.length > 1 ? bootstrap(resampler, rows, iccTwoOne, COEFFICIENT) : undefined
  const reason = drawn ? 'no_variation' : 'no_complete_items'
  return { statistic: 'icc_2_1', ...estimateOf(complete.length, drawn, reason) }
}
