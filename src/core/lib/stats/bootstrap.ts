import { studentCritical, Z_95 } from './distributions'
import { clipInterval, UNBOUNDED, type Interval, type Range } from './interval'
import { quantile } from './quantile'
import { columnSums, type CaseRows, type Resampler } from './resampler'
import { wilsonOnCases } from './wilson'

/** A spread under this is rounding error, not variation between cases. */
const COLLAPSED = 1e-9

/** What to multiply a bootstrap's spread by: with few cases it is both too small and uncertain. */
export function wideningFor(cases: number): number {
  return (studentCritical(cases - 1) / Z_95) * Math.sqrt(cases / (cases - 1))
}

/**
 * The percentile interval, with each arm widened by Student's t. Resamples in which the statistic
 * is NaN are left out. Undefined where the bootstrap collapses. Reorders `replicates`.
 */
export function widenedInterval(
  value: number,
  replicates: Float64Array,
  cases: number,
  [least, most]: Range = UNBOUNDED,
): Interval | undefined {
  let count = 0
  for (let at = 0; at < replicates.length; at++) {
    const replicate = replicates[at] ?? NaN
    if (Number.isFinite(replicate)) replicates[count++] = replicate
  }
  if (cases < 2 || count < 2) return undefined
  const defined = replicates.subarray(0, count)
  const below = Math.max(0, value - quantile(defined, 0.025))
  const above = Math.max(0, quantile(defined, 0.975) - value)
  if (below + above < COLLAPSED) return undefined
  const widening = wideningFor(cases)
  const [low, high] = [value - widening * below, value + widening * above]
  // On a handful of items, some coefficients fall below their usual floor.
  return clipInterval({ low, high, method: 'case_bootstrap' }, [Math.min(least, value), most])
}

/**
 * A statistic of the column sums, with its 95% interval over cases. Where the bootstrap collapses,
 * Wilson's interval on the number of cases stands in, which takes a finite `range`.
 */
export function bootstrap(
  resampler: Resampler,
  rows: CaseRows,
  statistic: (sums: Float64Array) => number,
  range: Range = UNBOUNDED,
): { value: number; interval?: Interval } {
  const compute = (sums: Float64Array, values: Float64Array) => (values[0] = statistic(sums))
  return bootstrapAll(resampler, rows, [range], compute)[0] ?? { value: NaN }
}

/** The same for one statistic per range, from one pass over the resamples. `compute` fills `values`. */
export function bootstrapAll(
  resampler: Resampler,
  rows: CaseRows,
  ranges: Range[],
  compute: (sums: Float64Array, values: Float64Array) => void,
): { value: number; interval?: Interval }[] {
  const { resamples } = resampler
  const count = ranges.length
  const values = new Float64Array(count)
  const replicates = new Float64Array(count * resamples)
  resampler.each(rows, (sums, resample) => {
    compute(sums, values)
    for (let at = 0; at < count; at++) replicates[at * resamples + resample] = values[at] ?? NaN
  })
  compute(columnSums(rows), values)
  return ranges.map((range, at) => {
    const value = values[at] ?? NaN
    if (!Number.isFinite(value)) return { value: NaN }
    const own = replicates.subarray(at * resamples, (at + 1) * resamples)
    const interval = widenedInterval(value, own, rows.length, range)
    if (interval || !range.every(Number.isFinite)) return { value, interval }
    return { value, interval: wilsonOnCases(value, rows.length, range) }
  })
}
