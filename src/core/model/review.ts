import type { Note } from './benchmark.schema'
import type { CaseContent } from './case.schema'
import { latest } from './merge'
import { defineTopic, notesOn, type NoteOf } from './notes'
import { ReviewStep } from './review.schema'
import { stampOf } from './stamp'

export const REVIEW_STEP = defineTopic('case-review', ReviewStep, latest)

export const CASE_STATES = ['draft', 'inReview', 'changesRequested', 'approved', 'frozen'] as const
export type CaseState = (typeof CASE_STATES)[number]

export type NotedCase = CaseContent & { notes: Note[] }

/** Where a case's current revision stands. */
export interface Review {
  state: CaseState
  approvedBy?: string
  calculationsBy?: string
}

export function stepsOf(holder: { notes: Note[] }): NoteOf<ReviewStep>[] {
  return notesOn(holder, REVIEW_STEP).sort((a, b) => a.value.turn - b.value.turn)
}

/** Whether a member started the case, or has changed it since it was last approved. */
export function hasHandIn({ details, gold }: CaseContent, memberId: string): boolean {
  return [details.author, gold?.answer.gold_author_id, ...(details.editors ?? [])].includes(
    memberId,
  )
}

export function reviewOf(entry: NotedCase): Review {
  const steps = stepsOf(entry)
  if (steps.length === 0) return { state: 'draft' }
  const { revision } = stampOf(entry)
  const byRevision = new Map<string, Review>()
  for (const { author, value } of steps) {
    // Notes also arrive by import, so an author's approval of their own work is ignored here too.
    const isOwn = value.on.revision === revision && hasHandIn(entry, author)
    if (isOwn && value.step !== 'submitted' && value.step !== 'frozen') continue
    const before = byRevision.get(value.on.revision) ?? { state: 'draft' }
    const earlier = value.sameAs && byRevision.get(value.sameAs.revision)
    byRevision.set(value.on.revision, after(before, value.step, author, earlier))
  }
  const review = byRevision.get(revision) ?? { state: 'draft' }
  // A request for changes stands while the author is making them.
  const isReworking = review.state === 'draft' && steps.at(-1)?.value.step === 'changesRequested'
  return isReworking ? { state: 'changesRequested' } : review
}

export function isApproved({ state }: Pick<Review, 'state'>): boolean {
  return state === 'approved' || state === 'frozen'
}

/** Others are reviewing it, or have approved it. */
export function isHandedIn(review: Pick<Review, 'state'>): boolean {
  return review.state === 'inReview' || isApproved(review)
}

function after(before: Review, step: ReviewStep['step'], by: string, earlier?: Review): Review {
  if (before.state === 'frozen') return before
  switch (step) {
    case 'submitted':
      return isApproved(before) ? before : { ...before, state: 'inReview' }
    case 'changesRequested':
      return { state: 'changesRequested' }
    case 'approved':
      return approved(by, before.calculationsBy)
    case 'calculationsValidated':
      return by === before.approvedBy ? before : { ...before, calculationsBy: by }
    case 'cosmetic':
      return earlier && isApproved(earlier) ? approved(by, earlier.calculationsBy) : before
    case 'frozen':
      return { ...before, state: 'frozen' }
  }
}

function approved(approvedBy: string, calculationsBy?: string): Review {
  const isThird = calculationsBy !== approvedBy
  return { state: 'approved', approvedBy, calculationsBy: isThird ? calculationsBy : undefined }
}
