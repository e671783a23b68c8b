import type { Note } from './benchmark.schema'
import { latest } from './merge'
import { defineTopic, notesOn } from './notes'
import { Succession } from './review-notes.schema'
import { humanScorings, isLate, roleOf, standingRulings, substanceOf } from './rulings'
import type { ScoringContent } from './scoring.schema'

/** On a response: a member's review is to take the place of some that used an earlier gold. */
export const SUCCESSION = defineTopic('review_succession', Succession, latest)

interface Scored {
  scorings: ScoringContent[]
  notes: Note[]
}
type StaleTest = (scoring: ScoringContent) => boolean

const isReview = (scoring: ScoringContent) => roleOf(scoring) === 'reviewer'
const citesCritical = ({ form }: ScoringContent) =>
  form.automatic_fails_triggered.some(({ severity }) => severity === 'critical')

/** The members who were asked to take a review's place. */
export function successorsOf(response: Scored, review: ScoringContent): string[] {
  return notesOn(response, SUCCESSION).flatMap(({ value }) =>
    value.replaces.includes(substanceOf(review)) ? value.member : [],
  )
}

/** Whether one of them has handed in their review. One made from the same gold is no better. */
export function isSucceeded(response: Scored, review: ScoringContent): boolean {
  if (review.details?.replaced) return true
  const successors = successorsOf(response, review)
  return response.scorings.some(
    ({ form, byJudge, usedGold }) =>
      !byJudge && successors.includes(form.reviewer_id) && usedGold !== review.usedGold,
  )
}

/**
 * The stale reviews that count no more. One with a critical fail stays unless a review that remains
 * has one too: the two then disagree, and only a ruling takes the fail away.
 */
export function replacedReviews(response: Scored, isStale: StaleTest): ScoringContent[] {
  if (!response.notes.length && !response.scorings.some(({ details }) => details?.stale)) return []
  const reviews = humanScorings(response).filter(isReview)
  const succeeded = reviews.filter((review) => isStale(review) && isSucceeded(response, review))
  const remaining = reviews.filter((review) => !succeeded.includes(review))
  if (remaining.length === 0) return []
  return remaining.some(citesCritical) ? succeeded : succeeded.filter((one) => !citesCritical(one))
}

/** Whether later work has taken a stale scoring's place: another's review, or a ruling in force. */
export function isOvertaken(
  response: Scored,
  scoring: ScoringContent,
  isStale: StaleTest,
): boolean {
  if (scoring.byJudge) return false
  const standing = standingRulings(response)
  if (!isReview(scoring)) return !standing.includes(scoring)
  const inForce = standing.filter((ruling) => !isStale(ruling))
  if (inForce.length > 0 && !isLate(scoring, inForce)) return true
  return replacedReviews(response, isStale).includes(scoring)
}
