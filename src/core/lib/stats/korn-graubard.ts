import { sumOf } from '#core/lib/collections'
import { clopperPearson } from './clopper-pearson'
import type { Interval } from './interval'

/**
 * One-sided 95% bounds on a share whose trials come in cases: Clopper and Pearson's, on Korn and
 * Graubard's (1998) effective number of trials, which is never taken above the real one.
 */
export function kornGraubard(cases: { hits: number; trials: number }[]): Interval {
  const trials = sumOf(cases, (one) => one.trials)
  const share = sumOf(cases, ({ hits }) => hits) / trials
  const squares = sumOf(cases, (one) => (one.hits - share * one.trials) ** 2)
  const variance = (squares * cases.length) / (cases.length - 1) / trials ** 2
  const effective = variance > 0 ? Math.min(trials, (share * (1 - share)) / variance) : trials
  return { ...clopperPearson(share * effective, effective, 0.05), method: 'korn_graubard' }
}
