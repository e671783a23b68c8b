import { byPerson, removalWins } from '#core/model/merge'
import { GoldReview } from './assignment.schema'
import type { Ledger } from './ledger'
import { change, defineKind, type Change } from './record'

/** Keyed by case. It is what sends a case to a member who works elsewhere. */
export const GOLD_REVIEW = defineKind('gold-review', GoldReview, removalWins(byPerson))

export function giveForReview(caseKey: string, member?: string): Change {
  return change(GOLD_REVIEW, caseKey, member ? { member } : null)
}

export function goldReviewerOf(ledger: Ledger, caseKey: string): string | undefined {
  return ledger.get(GOLD_REVIEW, caseKey)?.member
}

/** Even if the case has gone to someone else since: their comments may still be on the way. */
export function wasGoldReviewer(ledger: Ledger, caseKey: string, member: string): boolean {
  return ledger.history(GOLD_REVIEW, caseKey).some(({ body }) => body?.member === member)
}
