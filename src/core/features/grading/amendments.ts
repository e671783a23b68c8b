import type { Task } from '#core/journal/assignment.schema'
import { sameContent } from '#core/lib/text/fingerprint'
import type { GradingItem } from './grading-item'
import type { Marks } from './review.schema'

export type GradingItemId = Pick<GradingItem, 'key' | 'task'>

/** Where a member's draft of a scoring is kept. */
export const slotOf = ({ key, task }: GradingItemId): string => `scoring/${key}/${task}`

export function gradingItemInSlot(slot: string): GradingItemId | undefined {
  const [, key, task] = /^scoring\/(.+)\/(\w+)$/.exec(slot) ?? []
  return key ? { key, task: task as Task } : undefined
}

/** Whether a draft would change a submitted scoring that can still be amended. */
export function amends({ submitted, closed }: GradingItem, draft: Marks): boolean {
  return !!submitted && !closed && !sameContent(essenceOf(submitted), essenceOf(draft))
}

/** Whether submitting these marks would only say that a scoring still holds under a corrected gold. */
export function confirms(gradingItem: GradingItem, marks: Marks): boolean {
  return !!gradingItem.goldChanges && !!gradingItem.submitted && !amends(gradingItem, marks)
}

/** Less what submitting drops, since a crash can leave a submitted scoring's draft behind. */
function essenceOf({ criteria, fails, quotes, notes, correctness, wayToAct, recognised }: Marks) {
  const marks = Object.entries(criteria).map(
    ([key, { score, justification, long = '', ticked = [] }]) => [
      key,
      { score, why: justification.trim(), long: long.trim(), ticked: ticked.toSorted() },
    ],
  )
  const cited = Object.entries(fails).flatMap(([id, { triggered, justification, omission }]) =>
    triggered ? [[id, { why: justification.trim(), omission: !!omission }]] : [],
  )
  return {
    criteria: Object.fromEntries(marks) as object,
    fails: Object.fromEntries(cited) as object,
    quotes: quotes.filter(({ about }) => about in criteria || fails[about]?.triggered),
    notes: notes.trim(),
    recognised: !!recognised,
    correctness,
    wayToAct,
  }
}
