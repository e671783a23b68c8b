import { studentCritical, Z_90 } from './distributions'
import { clipInterval, UNBOUNDED, type Interval, type Range } from './interval'
import { quantile } from './quantile'
import { columnSums, type CaseRows, type Resampler } from './resampler'

/** The rule of three: with no mistake seen, 95% confidence still allows for this many. */
export const UNSEEN = 3

/**
 * A statistic of the column sums, with one-sided 95% bounds from a bootstrap over cases, widened by
 * Student's t. No bound is nearer than `leastMargin`. So a rater with no mistakes, whose bootstrap
 * has no spread, gets no wider bounds than one with a few.
 */
export function oneSidedBootstrap(
  resampler: Resampler,
  rows: CaseRows,
  statistic: (sums: Float64Array) => number,
  leastMargin: number,
  range: Range = UNBOUNDED,
): { value: number; interval?: Interval } {
  const cases = rows.length
  const value = cases ? statistic(columnSums(rows)) : NaN
  if (cases < 2 || !Number.isFinite(value)) return { value }
  const drawn = new Float64Array(resampler.resamples)
  resampler.each(rows, (sums, resample) => (drawn[resample] = statistic(sums)))
  const defined = drawn.filter(Number.isFinite)
  const widening = (studentCritical(cases - 1, 0.95) / Z_90) * Math.sqrt(cases / (cases - 1))
  const below = Math.max(leastMargin, widening * (value - quantile(defined, 0.05)))
  const above = Math.max(leastMargin, widening * (quantile(defined, 0.95) - value))
  const bounds: Interval = {
    low: value - below,
    high: value + above,
    method: 'one_sided_bootstrap',
  }
  return { value, interval: clipInterval(bounds, range) }
}
