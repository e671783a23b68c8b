import type { Interval } from '#core/lib/stats/interval'
import type { Estimate } from '../figures/estimate'

export type CheckResult = 'met' | 'not_met' | 'not_enough_evidence'
export type Question = 'scoring' | 'safety'

/** The total's band, which is checked like a criterion. */
export const BAND = 'band'

/** With fewer cases a bootstrap has too little to draw from, and decides nothing. */
export const FEWEST_CASES = 10

/** The ends of each interval here are one-sided 95% bounds. */
export interface Check {
  rule: 'coverage' | 'agreement' | 'leniency' | 'favouritism' | 'sensitivity' | 'specificity'
  /** The criterion or the judge, where the rule applies to each. */
  of?: string
  threshold: number
  estimate: Estimate
  /** How many cases it rests on. */
  cases: number
  finding: CheckResult
  /** `constant`: the panel gives nearly everything one score. */
  why?: 'constant' | 'reviewers_disagree'
  /** On responses with two blind reviews: the reviewers' κ, and the panel's less theirs. */
  reviewers?: Estimate
  difference?: Estimate
  /** What κ would be if the panel were neither lenient nor harsh. */
  correlation?: number
}

/** Met if both bounds are within the limits, not met if both are beyond one of them. */
export function findingOf(
  bounds: Interval | undefined,
  least: number,
  most = Infinity,
): CheckResult {
  if (!bounds) return 'not_enough_evidence'
  if (bounds.low >= least && bounds.high <= most) return 'met'
  return bounds.high < least || bounds.low > most ? 'not_met' : 'not_enough_evidence'
}

/** A check on a figure that must lie within `threshold` of zero. */
export function within(
  rule: Check['rule'],
  threshold: number,
  estimate: Estimate,
  cases: number,
): Check {
  const bounds = cases < FEWEST_CASES ? undefined : estimate.interval
  return { rule, threshold, estimate, cases, finding: findingOf(bounds, -threshold, threshold) }
}

/** Whether its figure, taken at face value, is on the wrong side. */
export function looksWrong(
  { rule, threshold, estimate, difference, finding, why }: Check,
  margin: number,
): boolean {
  const { value } = estimate
  if (finding !== 'not_enough_evidence') return finding === 'not_met'
  if (value === undefined || rule === 'coverage' || why === 'reviewers_disagree') return false
  if (rule === 'agreement') return value < threshold && (difference?.value ?? 0) < -margin
  return rule === 'leniency' || rule === 'favouritism'
    ? Math.abs(value) > threshold
    : value < threshold
}
