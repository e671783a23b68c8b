import { frozenIn } from '#core/journal/frozen'
import type { Ledger } from '#core/journal/ledger'
import type { BenchmarkScoring } from '#core/model/benchmark.schema'
import { notesOn } from '#core/model/notes'
import { isSucceeded } from '#core/model/succession'
import type { Placed } from '#core/scoring/counted'
import { isStale } from '#core/scoring/score-sheet'
import { FROZEN_REVIEW } from './topics'
import { isRuled, reviewsOf } from './work'

/** The reviews made under an earlier gold that someone must still look at again. */
export function reviewsToRecheck(ledger: Ledger, placed: Placed): BenchmarkScoring[] {
  const { entry, response } = placed
  const stale = reviewsOf(response).filter((review) => isStale(entry, review))
  if (stale.length === 0 || isRuled(placed) || notesOn(response, FROZEN_REVIEW).length) return []
  return stale.filter((review) => !frozenIn(ledger, review.key) && !isSucceeded(response, review))
}

export function needsRecheck(ledger: Ledger, placed: Placed, member: string): boolean {
  return reviewsToRecheck(ledger, placed).some(({ form }) => form.reviewer_id === member)
}
