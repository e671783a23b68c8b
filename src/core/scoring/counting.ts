import { compareText } from '#core/lib/text/fold'
import type { RubricPack } from '#core/model/pack.schema'
import { outcomeOf, VERDICTS, type Bounds, type Outcome } from '#core/model/verdict'
import type { Rating } from './sheet'

const inNumberOrder = new Intl.Collator('en', { numeric: true }).compare

export interface Counted {
  rating: Rating
  outcome: Outcome
  /** It waits for an arbiter. */
  provisional: boolean
}

/**
 * The human scoring that counts. A ruling sets aside the reviews that its arbiter weighed, unless
 * the gold has changed since. If what is left agrees on verdict and safety gate, the ruling counts,
 * or else the first submitted. If not, the stricter counts until an arbiter rules.
 */
export function countingScoring(
  pack: RubricPack,
  bounds: Bounds,
  ratings: readonly Rating[],
): Counted | undefined {
  const isRuled = ratings.some(
    ({ role, stale, replaced }) => role === 'arbiter' && !stale && !replaced,
  )
  let strictest: Counted | undefined
  let differ = false
  for (const rating of ratings) {
    const { role, late, replaced } = rating
    if (role === 'judge' || replaced || (role === 'reviewer' && isRuled && !late)) continue
    const outcome = outcomeOf(pack, bounds, rating)
    const gap = strictest ? leniency(outcome) - leniency(strictest.outcome) : 0
    differ ||= gap !== 0
    if (!strictest || (gap || byPrecedence(rating, strictest.rating)) < 0)
      strictest = { rating, outcome, provisional: false }
  }
  if (strictest) strictest.provisional = differ || isStaleRuling(strictest.rating)
  return strictest
}

const isStaleRuling = ({ role, stale = false }: Rating) => role === 'arbiter' && stale

function leniency({ critical, verdict }: Outcome) {
  return critical ? -1 : VERDICTS.indexOf(verdict)
}

/** Among scorings that agree. */
function byPrecedence(a: Rating, b: Rating) {
  return (
    Number(b.role === 'arbiter') - Number(a.role === 'arbiter') ||
    Number(isStaleRuling(a)) - Number(isStaleRuling(b)) ||
    Number(a.rival ?? false) - Number(b.rival ?? false) ||
    (a.at === b.at ? 0 : Date.parse(a.at) - Date.parse(b.at)) ||
    Number(b.filedAsCounting ?? false) - Number(a.filedAsCounting ?? false) ||
    inNumberOrder(a.rater, b.rater) ||
    compareText(a.rater, b.rater)
  )
}
