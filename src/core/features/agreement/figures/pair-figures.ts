import { widenedInterval } from '#core/lib/stats/bootstrap'
import { confusionOf, withMargins, type Confusion } from '#core/lib/stats/confusion'
import type { Interval, Range } from '#core/lib/stats/interval'
import type { Resampler } from '#core/lib/stats/resampler'
import { unseenShare, wilsonInterval } from '#core/lib/stats/wilson'
import { matrixMaker, matrixOf, type CaseTally } from './case-tally'
import type { Figure } from './estimate'
import { pointFigure, type PairStatistic } from './pair-statistics'

/** The statistics of a tally, each with its interval, from one pass over the resamples. */
export function pairFigures(
  tally: CaseTally,
  statistics: PairStatistic[],
  resampler: Resampler,
): Figure[] {
  const table = matrixOf(tally)
  const cases = tally.rows.length
  const all = statistics.map((definition) => ({
    definition,
    figure: pointFigure(table, definition),
    replicates: new Float64Array(cases > 1 ? resampler.resamples : 0),
  }))
  const defined = all.filter(({ figure }) => figure.value !== undefined)
  const toMatrix = matrixMaker(tally)
  if (cases > 1)
    resampler.each(tally.rows, (sums, resample) => {
      const drawn = toMatrix(sums)
      for (const { definition, replicates } of defined) replicates[resample] = definition.of(drawn)
    })

  return all.map(({ definition, figure, replicates }) => {
    const { value, n } = figure
    if (value === undefined) return figure
    const drawn = widenedInterval(value, replicates, cases, rangeOf(definition, tally.scale))
    if (definition.unit === 'share')
      return { ...figure, interval: shareInterval(value, n, cases, drawn) }
    return { ...figure, interval: drawn ?? worstCase(table, definition, cases) }
  })
}

export function rangeOf({ unit }: PairStatistic, scale: number[]): Range {
  const span = (scale.at(-1) ?? 0) - (scale[0] ?? 0)
  return unit === 'points' ? [-span, span] : [unit === 'share' ? 0 : -1, 1]
}

/**
 * Near 0 or 1 a bootstrap sees too few exceptions to allow for more, so a share's interval is
 * never narrower than Wilson's would be if every response were independent.
 */
export function shareInterval(value: number, n: number, cases: number, drawn?: Interval): Interval {
  if (!drawn) return { ...wilsonInterval(value * cases, cases), method: 'wilson_on_cases' }
  const { low, high } = wilsonInterval(value * n, n)
  return { ...drawn, low: Math.min(drawn.low, low), high: Math.max(drawn.high, high) }
}

/** Where the bootstrap collapses: the cases that Wilson's interval allows for, all in one cell. */
function worstCase(table: Confusion, { of }: PairStatistic, cases: number): Interval {
  const share = unseenShare(cases)
  const size = table.scale.length
  const mixed = confusionOf(table.scale)
  const values = [0, size - 1, size * (size - 1), size * size - 1].map((corner) => {
    mixed.counts.set(table.counts.map((count) => count * (1 - share)))
    mixed.counts[corner] = (mixed.counts[corner] ?? 0) + share * table.total
    return of(withMargins(mixed))
  })
  const reached = [of(table), ...values].filter(Number.isFinite)
  return { low: Math.min(...reached), high: Math.max(...reached), method: 'wilson_on_cases' }
}
