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
  const inRole = (role: Rating['role']) =>
    ratings
      .filter((rating) => rating.role === role)
      .sort(bySubmission)
      .map((rating) => ({ rating, outcome: outcomeOf(pack, bounds, rating), provisional: false }))
  const reviewed = inRole('reviewer')
  const arbitrated = inRole('arbiter')[0]
  const [first] = reviewed
  if (!first) return arbitrated

  const differ = reviewed.some(({ outcome }) => leniency(outcome) !== leniency(first.outcome))
  // An arbiter beside a single reviewer settled a disagreement whose other side is not here.
  if (arbitrated && (differ || reviewed.length === 1)) return arbitrated
  if (!differ) return first
  const stricter = reviewed.reduce((a, b) => (leniency(b.outcome) < leniency(a.outcome) ? b : a))
  return { ...stricter, provisional: true }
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
