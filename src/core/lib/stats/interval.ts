type IntervalMethod =
  | 'case_bootstrap'
  | 'wilson'
  | 'wilson_on_cases'
  | 'clopper_pearson'
  | 'student'
  | 'prediction_powered'
  | 'one_sided_bootstrap'
  | 'korn_graubard'

/** A two-sided 95% interval, or by the last two methods a pair of one-sided bounds. */
export interface Interval {
  low: number
  high: number
  method: IntervalMethod
}

/** The least and the greatest value that a statistic can take. */
export type Range = readonly [number, number]

export const UNBOUNDED: Range = [-Infinity, Infinity]

export function clipInterval({ low, high, method }: Interval, [least, most]: Range): Interval {
  return { low: Math.max(least, low), high: Math.min(most, high), method }
}
