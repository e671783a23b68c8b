import { goldReviewerOf } from '#core/journal/gold-reviews'
import { hasJoined } from '#core/journal/links'
import { hasRole, isQualified } from '#core/journal/members'
import type { Viewer } from '#core/journal/remembered'
import { message, type Message } from '#core/lib/text/message'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { Member } from '#core/model/member.schema'
import { familyOf } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import {
  hasHandIn,
  isApproved,
  isHandedIn,
  reviewOf,
  stepsOf,
  type NotedCase,
} from '#core/model/review'
import type { Step } from '#core/model/review.schema'
import { authoringPhrases as phrases } from './authoring.phrases'

export const mayWrite = (member: Member): boolean => hasRole(member, 'author', 'committee')

/**
 * Which cases a member may open outside the Grading screen. Someone who only reviews sees a case
 * once it has been sent for review, and a held-out one only while it is given to them.
 */
export function readingTest(
  cases: BenchmarkCase[],
  { member, ledger }: Viewer,
): (entry: BenchmarkCase) => boolean {
  if (mayWrite(member)) return () => true
  // A remote member's workspace holds only what was sent to them.
  const isRemote = hasJoined(ledger)
  // Its copy in another edition has the same gold.
  const heldOut = new Set(cases.flatMap((it) => (it.heldOut ? it.document.case_id : [])))
  return (entry) =>
    stepsOf(entry).length > 0 &&
    (isRemote ||
      !heldOut.has(entry.document.case_id) ||
      goldReviewerOf(ledger, entry.key) === member.id)
}

/** Until a case is sent for review, its author may still renumber it, remove it or make it public. */
export function mayRefile(member: Member, entry: NotedCase): boolean {
  if (reviewOf(entry).state === 'frozen') return false
  const isOwnDraft = entry.details.author === member.id && stepsOf(entry).length === 0
  return hasRole(member, 'committee') || (isOwnDraft && mayWrite(member))
}

/** Why a member may not take a step on a case as it stands, or nothing if they may. */
export function barTo(
  step: Step,
  { pack, member, entry }: { pack: RubricPack; member: Member; entry: NotedCase },
): Message | undefined {
  const review = reviewOf(entry)
  const { state } = review
  const unless = (allowed: boolean, reason: Message) => (allowed ? undefined : reason)
  const family = familyOf(pack, entry.document.case_id) ?? ''
  const independent = unless(!hasHandIn(entry, member.id), phrases.ownWork)
  const expert =
    independent ?? unless(isQualified(member, family), message(phrases.notQualified, { family }))
  if (state === 'frozen') return phrases.frozen

  switch (step) {
    case 'submitted':
      return (
        unless(mayWrite(member), phrases.notAnAuthor) ??
        unless(state === 'draft' || state === 'changesRequested', phrases.alreadySent)
      )
    case 'approved':
      return expert ?? unless(state === 'inReview', phrases.notInReview)
    case 'changesRequested':
      return independent ?? unless(isHandedIn(review), phrases.notInReview)
    case 'calculationsValidated':
      return (
        independent ??
        unless(member.id !== review.approvedBy, phrases.needsThird) ??
        unless(isHandedIn(review), phrases.notInReview)
      )
    case 'cosmetic':
      return expert
    case 'frozen':
      return (
        unless(hasRole(member, 'committee'), phrases.committeeOnly) ??
        unless(isApproved(review), phrases.notApproved)
      )
  }
}
