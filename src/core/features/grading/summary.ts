import type { Task } from '#core/journal/assignment.schema'
import { frozenIn } from '#core/journal/frozen'
import { hasRole } from '#core/journal/members'
import { countWhere } from '#core/lib/collections'
import { packOf } from '#core/model/edition'
import { awaitsReview } from '#core/model/review-notes'
import { feedbackByCase, type FeedbackKind } from './feedback'
import { unansweredFlags } from './flags'
import { dutiesOf } from './queue'
import { isHiddenFrom } from './visibility'
import { leftToPanel, oncePerShownCase, withheldFrom } from './withheld'
import { isDisputed, placedWork } from './work'

/** How much of each kind of feedback the member has not read. */
type Unread = Record<FeedbackKind, number>

/** What a member's grading queue needs to know of a case. It is indexed, so it holds no text. */
export interface GradingSummary extends Unread {
  /** How many responses wait for this member, by task. */
  pending: Record<Task, number>
  /** Besides those, the reviews that have come back because the gold changed. */
  rechecks: number
  /** How many this committee member's other screens leave out until they have graded them. */
  hidden: number
  /** How many more they leave out until those have their reviews, or the member looks. */
  withheld: number
  /** For the committee: disagreements with no arbiter's scoring, and flags with no answer. */
  disputes: number
  flags: number
  /** For the committee: responses that lack a reviewer, and are not in this member’s own queue. */
  unassigned: number
}

export const gradingSummariser = oncePerShownCase<GradingSummary>((benchmark, viewer) => {
  const duties = dutiesOf(benchmark, viewer)
  const onCommittee = hasRole(viewer.member, 'committee')
  const [withheld, isLeft] = [withheldFrom(benchmark, viewer), leftToPanel(benchmark, viewer)]
  const feedbackOn = feedbackByCase(benchmark, viewer)
  return (entry) => {
    const all = placedWork([entry])
    const pending = { review: 0, arbitrate: 0, calibrate: 0 }
    const own = { pending, rechecks: 0, answers: 0, rulings: 0, references: 0 }
    for (const duty of all.map(duties.of))
      if (duty?.recheck) own.rechecks++
      else if (duty && !duty.done) pending[duty.task]++
    for (const { kind, isRead } of feedbackOn(entry)) if (!isRead) own[kind]++
    if (!onCommittee)
      return { ...own, hidden: 0, withheld: 0, disputes: 0, flags: 0, unassigned: 0 }
    const seen = all.filter((placed) => !isHiddenFrom(benchmark, placed, viewer))
    return {
      ...own,
      hidden: countWhere(all, (placed) => !seen.includes(placed) && !withheld.isWhole(placed)),
      withheld: countWhere(all, withheld.has),
      unassigned: countWhere(
        seen,
        (placed) =>
          duties.lacksReviewer(placed) &&
          (awaitsReview(placed.response) || !isLeft(placed)) &&
          duties.of(placed)?.done !== false,
      ),
      // One that was frozen open was waived in its release, and waits for nobody.
      disputes: countWhere(
        seen,
        (placed) =>
          !placed.response.example &&
          isDisputed(packOf(benchmark, entry), placed) &&
          !frozenIn(viewer.ledger, placed.response.key),
      ),
      flags: unansweredFlags({
        ...entry,
        examples: [],
        responses: seen.map(({ response }) => response),
      }).length,
    }
  }
})
