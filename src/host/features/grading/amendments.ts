import { amends, gradingItemInSlot, type GradingItemId } from '#core/features/grading/amendments'
import { gradingItemOf } from '#core/features/grading/grading-item'
import { Marks } from '#core/features/grading/review.schema'
import { conforms } from '#core/lib/schema/validate'
import { unlessRefused } from '#core/lib/text/problem'
import type { Session } from '#host/storage/session'

export function unsubmittedAmendments(session: Session): GradingItemId[] {
  return session.drafts.list().flatMap(({ slot, value }) => {
    const name = gradingItemInSlot(slot)
    if (!name || !conforms(Marks, value)) return []
    // It is refused if the task is no longer this member's, or its edition is frozen.
    const item = unlessRefused(() =>
      gradingItemOf(session.benchmark(), session, name.key, name.task),
    )
    return item && amends(item, value) ? name : []
  })
}
