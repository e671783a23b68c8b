import { amends, gradingItemInSlot, type GradingItemId } from '#core/features/grading/amendments'
import { gradingItemOf } from '#core/features/grading/grading-item'
import { Marks } from '#core/features/grading/review.schema'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import type { Session } from '#host/storage/session'

export function unsubmittedAmendments(session: Session): GradingItemId[] {
  return session.drafts.list().flatMap(({ slot, value }) => {
    const name = gradingItemInSlot(slot)
    if (!name || !conforms(Marks, value)) return []
    try {
      return amends(gradingItemOf(session.benchmark(), session, name.key, name.task), value)
        ? name
        : []
    } catch (error) {
      // The task is no longer this member's, or its edition is frozen.
      if (error instanceof Refusal) return []
      throw error
    }
  })
}
