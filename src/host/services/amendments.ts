import { amends, paperInSlot, type PaperName } from '#core/review/amendments'
import { paperOf } from '#core/review/paper'
import { Marks } from '#core/review/review.schema'
import { conforms } from '#core/schema/validate'
import { Refusal } from '#core/text/problem'
import type { Session } from '#host/workspace/session'

export function unsubmittedAmendments(session: Session): PaperName[] {
  return session.drafts.list().flatMap(({ slot, value }) => {
    const name = paperInSlot(slot)
    if (!name || !conforms(Marks, value)) return []
    try {
      return amends(paperOf(session.benchmark(), session, name.key, name.task), value) ? name : []
    } catch (error) {
      // The task is no longer this member's, or its edition is frozen.
      if (error instanceof Refusal) return []
      throw error
    }
  })
}
