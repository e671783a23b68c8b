import { betaQuantile } from './distributions'
import type { Interval } from './interval'

/** A report's thousands of slices have a few hundred different counts. */
const known = new Map<string, Interval>()
const MOST_KNOWN = 10_000

/** Clopper and Pearson's (1934) exact interval. A `tail` of 0.05 gives one-sided 95% bounds. */
export function clopperPearson(successes: number, trials: number, tail = 0.025): Interval {
  const key = `${successes} ${trials} ${tail}`
  const failures = trials - successes
  const interval: Interval = known.get(key) ?? {
    low: lowerBound(successes, failures, tail),
    high: failures === 0 ? 1 : betaQuantile(1 - tail, successes + 1, failures),
    method: 'clopper_pearson',
  }
  if (known.size >= MOST_KNOWN) known.clear()
  known.set(key, interval)
  return { ...interval }
}

function lowerBound(successes: number, failures: number, tail: number) {
  return successes === 0 ? 0 : betaQuantile(tail, successes, failures + 1)
}

/** How many more trials, all successes, lift the one-sided 95% lower bound to `target` (below 1). */
export function successesNeeded(successes: number, trials: number, target: number): number {
  const enough = (more: number) => lowerBound(successes + more, trials - successes, 0.05) >= target
  if (enough(0)) return 0
  let [tooFew, plenty] = [0, 1]
  while (!enough(plenty)) [tooFew, plenty] = [plenty, plenty * 2]
  while (plenty - tooFew > 1) {
    const middle = Math.floor((tooFew + plenty) / 2)
    if (enough(middle)) plenty = middle
    else tooFew = middle
  }
  return plenty
}
