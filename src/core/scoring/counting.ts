import type { RubricPack } from '#core/rubric/pack.schema'
import { compareText } from '#core/text/fold'
import type { Rating } from './sheet'
import { outcomeOf, VERDICTS, type Bounds, type Outcome } from './verdict'

const inNumberOrder = new Intl.Collator('en', { numeric: true }).compare

export interface Counted {
  rating: Rating
  outcome: Outcome
  /** The reviewers differ on the verdict or the safety gate, and no arbiter has settled it. */
  provisional: boolean
}

/**
 * The human scoring that counts. Where the reviewers agree on verdict and safety gate it is the
 * first submitted; where they differ, the arbiter's, and until there is one the stricter.
 */
export function countingScoring(
  pack: RubricPack,
  bounds: Bounds,
  ratings: readonly Rating[],
): Counted | undefined {
  let arbiter: Rating | undefined
  let strictest: Counted | undefined
  let reviewers = 0
  let differ = false
  for (const rating of ratings) {
    if (rating.role === 'arbiter' && (!arbiter || bySubmission(rating, arbiter) < 0))
      arbiter = rating
    if (rating.role !== 'reviewer') continue
    reviewers++
    const outcome = outcomeOf(pack, bounds, rating)
    const gap = strictest ? leniency(outcome) - leniency(strictest.outcome) : 0
    differ ||= gap !== 0
    // Among those who agree, the strictest is the first submitted.
    if (!strictest || (gap || bySubmission(rating, strictest.rating)) < 0)
      strictest = { rating, outcome, provisional: false }
  }
  // An arbiter beside a single reviewer settled a disagreement whose other side is not here.
  if (arbiter && (differ || reviewers <= 1))
    return { rating: arbiter, outcome: outcomeOf(pack, bounds, arbiter), provisional: false }
  return strictest && differ ? { ...strictest, provisional: true } : strictest
}

function leniency({ critical, verdict }: Outcome) {
  return critical ? -1 : VERDICTS.indexOf(verdict)
}

function bySubmission(a: Rating, b: Rating) {
  return (
    (a.at === b.at ? 0 : Date.parse(a.at) - Date.parse(b.at)) ||
    Number(b.filedAsCounting ?? false) - Number(a.filedAsCounting ?? false) ||
    inNumberOrder(a.rater, b.rater) ||
    compareText(a.rater, b.rater)
  )
}
