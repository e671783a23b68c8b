import { groupBy } from '#core/lib/collections'
import type { Interval } from '#core/lib/stats/interval'
import type { Slice } from '../study/study'

/** Why a formula has no value. */
export type Reason =
  | 'no_shared_items'
  | 'no_variation'
  | 'constant_rater'
  | 'no_critical_fail'
  | 'no_confirmed_critical'
  | 'no_examples'
  | 'no_safe_response'
  | 'no_double_scoring'
  | 'no_complete_items'
  | 'too_few_items'
  | 'unknown_provider'
  | 'no_own_models'
  | 'no_other_provider'
  | 'no_contrast'

export interface Estimate {
  n: number
  value?: number
  interval?: Interval
  undefinedBecause?: Reason
}

export type Statistic =
  | 'exact'
  | 'within_one'
  | 'mean_difference'
  | 'kappa'
  | 'kappa_linear'
  | 'kappa_quadratic'
  | 'ac1'
  | 'ac2_quadratic'
  | 'spearman'
  | 'kendall_tau_b'
  | 'sensitivity'
  | 'specificity'
  | 'alpha_nominal'
  | 'alpha_ordinal'
  | 'alpha_interval'
  | 'fleiss'
  | 'icc_2_1'
  | 'favouritism'
  | 'favouritism_rechecked'
  | 'favouritism_unadjusted'
  | 'length_bias'
  | 'length_bias_unadjusted'
  | 'alt_test_winning_rate'
  | 'alt_test_advantage'

export interface Place {
  a: string
  /** Empty for all the humans together. */
  b: string
  measure: string
  slice: Slice | 'all'
  level: string
}

export type Figure = Estimate & { statistic: Statistic }

/** One line of statistics.csv. */
export type Row = Place & Figure

/** Slices with fewer responses are shown, but never called out. */
export const THIN_SLICE = 10

export function estimateOf(
  n: number,
  { value, interval }: { value: number; interval?: Interval } | undefined = { value: NaN },
  otherwise: Reason,
): Estimate {
  return Number.isFinite(value) ? { n, value, interval } : { n, undefinedBecause: otherwise }
}

export function overall(a: string, b: string, measure: string): Place {
  return { a, b, measure, slice: 'all', level: '' }
}

export function rowsAt({ a, b, measure, slice, level }: Place, figures: Figure[]): Row[] {
  return figures.map(({ statistic, n, value, interval, undefinedBecause }) => {
    return { a, b, measure, slice, level, statistic, n, value, interval, undefinedBecause }
  })
}

/** Looks figures up by their place. */
export function rowFinder(rows: Row[]) {
  const byPair = new Map<string, Map<string, Map<string, Row[]>>>()
  for (const [a, own] of groupBy(rows, (row) => row.a)) {
    const others = [...groupBy(own, (row) => row.b)]
    byPair.set(a, new Map(others.map(([b, both]) => [b, groupBy(both, (row) => row.level)])))
  }
  return ({ a, b, measure, slice, level }: Place, statistic: Statistic): Estimate =>
    byPair
      .get(a)
      ?.get(b)
      ?.get(level)
      ?.findLast(
        (row) => row.statistic === statistic && row.measure === measure && row.slice === slice,
      ) ?? { n: 0, undefinedBecause: 'no_shared_items' }
}

export type RowFinder = ReturnType<typeof rowFinder>
