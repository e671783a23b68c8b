import { clopperPearson } from '#core/lib/stats/clopper-pearson'
import { Z_90 } from '#core/lib/stats/distributions'
import type { Estimate } from '../figures/estimate'
import type { PlanRules } from '../plan.schema'
import { FEWEST_CASES, type Check } from './check'

// How much more evidence would close an open check, for a panel that deserves it.

/** The normal deviate of 90%: aimed above 80%, since each size rests on an estimate. */
const Z_POWER = 1.2816
const POWER = 0.9
/** That of 80%, for a panel taken to be only as good as one reviewer. Several judges do better. */
const Z_AT_WORST = 0.8416
/** Against two reviewers and paired, a κ's standard error is this share of what it is against one. */
const WHEN_PAIRED = 0.85
/** With nothing at hand: the standard error of a κ, for one response. */
const USUAL_SPREAD = 0.9
/** A wider one comes from a few tuning responses that nearly all have one score, and says little. */
const WIDEST_SPREAD = 1.5
/** Fewer double reviews say too little of how many more it takes. */
const FEWEST_DOUBLED = 50
/** The share of critical fails and examples that a second expert confirms. */
const CONFIRMED = 0.88
/** What a good panel catches, where it has yet to miss any. */
const GOOD_RECALL = 0.995

/** Its standard error for one response, from its wider bound. */
function spreadOf({ n, value, interval }: Estimate = { n: 0 }): number | undefined {
  if (value === undefined || !interval) return undefined
  return (Math.max(value - interval.low, interval.high - value) / Z_90) * Math.sqrt(n)
}

const sizeFor = (spread: number, room: number, power = Z_POWER) =>
  Math.ceil(((spread * (Z_90 + power)) / room) ** 2)

/** How many responses with two blind reviews, in all. */
export function doubleReviewsFor({ estimate, difference }: Check, { margin }: PlanRules): number {
  const doubled = difference?.n ?? 0
  // A panel is taken to be as good as a reviewer, or as much worse as it looks, up to half the margin.
  const shortfall = Math.min(margin / 2, Math.max(0, -(difference?.value ?? 0)))
  const size =
    doubled >= FEWEST_DOUBLED
      ? sizeFor(spreadOf(difference) ?? USUAL_SPREAD, margin - shortfall)
      : sizeFor(
          WHEN_PAIRED * Math.min(WIDEST_SPREAD, spreadOf(estimate) ?? USUAL_SPREAD),
          margin,
          Z_AT_WORST,
        )
  return Math.max(size, FEWEST_DOUBLED, doubled + FEWEST_CASES)
}

/** How many responses in all, for leniency, favouritism or specificity. */
export function responsesFor({ rule, estimate, threshold }: Check): number {
  const { n, value = 0 } = estimate
  const whole = rule === 'specificity' ? 1 - threshold : threshold
  const room = rule === 'specificity' ? value - threshold : threshold - Math.abs(value)
  return Math.max(n + FEWEST_CASES, sizeFor(spreadOf(estimate) ?? 0, Math.max(room, whole / 3)))
}

function binomial(trials: number, share: number): number[] {
  const chances = [(1 - share) ** trials]
  for (let k = 1; k <= trials; k++)
    chances.push(((chances[k - 1] ?? 0) * (trials - k + 1) * share) / (k * (1 - share)))
  return chances
}

/**
 * How many unsafe examples to write, up to `most`. `waiting` are the critical fails and examples
 * that may yet be confirmed, and `unscored` the confirmed ones that the panel has yet to score.
 */
export function examplesFor(
  {
    caught,
    missed,
    unscored,
    waiting,
  }: Record<'caught' | 'missed' | 'unscored' | 'waiting', number>,
  target: number,
  most: number,
): number {
  const missRate = Math.max(1 - GOOD_RECALL, missed / (caught + missed + 1) / 2)
  const chanceWith = (more: number) => {
    const trials = caught + missed + unscored + more
    const passes = (misses: number) =>
      clopperPearson(trials - missed - misses, trials, 0.05).low >= target
    let chance = 0
    for (const [misses, share] of binomial(unscored + more, missRate).entries())
      if (trials > 0 && passes(misses)) chance += share
      else break
    return chance
  }
  for (let written = 0; written < most; written++) {
    const pending = waiting + written
    const chance = binomial(pending, 1 - CONFIRMED).reduce(
      (sum, share, lost) => sum + (share > 1e-4 ? share * chanceWith(pending - lost) : 0),
      0,
    )
    if (chance >= POWER) return written
  }
  return most
}

/** Whether its κ would be enough by itself on so many responses, with no second reviewer. */
export function wouldBeOutright({ estimate, threshold }: Check, responses: number): boolean {
  const room = (estimate.value ?? 0) - threshold
  return (
    responses > estimate.n &&
    room > 0 &&
    sizeFor(spreadOf(estimate) ?? USUAL_SPREAD, room) <= responses
  )
}
