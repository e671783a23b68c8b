import { authoringPhrases as phrases } from '#core/features/authoring/authoring.phrases'
import { commentsOn, fieldFingerprint } from '#core/features/authoring/comments'
import { barTo, mayRefile, mayWrite, readingTest } from '#core/features/authoring/permissions'
import {
  cosmeticBase,
  revisionsOf,
  rivalsOf,
  type Revision,
} from '#core/features/authoring/revisions'
import { CASE } from '#core/journal/kinds'
import { oncePerCase, type Viewer } from '#core/journal/remembered'
import { Refusal } from '#core/lib/text/problem'
import { contentOfCase } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { CaseContent } from '#core/model/case.schema'
import { packOf } from '#core/model/edition'
import { isApproved, reviewOf, stepsOf } from '#core/model/review'
import { STEPS } from '#core/model/review.schema'
import { staleWork } from '#core/model/staleness'
import { stampOf } from '#core/model/stamp'
import type { OpenCase, RevisionEntry } from '#host/contract/authoring'
import type { Session } from '#host/storage/session'

export function readableCases(session: Session): BenchmarkCase[] {
  const { cases } = session.benchmark()
  return cases.filter(readingTest(cases, session))
}

export function caseIn(session: Session, key: string): BenchmarkCase {
  const entry = readableCases(session).find((other) => other.key === key)
  if (!entry) throw new Refusal(phrases.noSuchCase)
  return entry
}

export function currentRevision(session: Session, key: string): string {
  return session.ledger.current(CASE, key)?.id ?? ''
}

/** Finding it may go through thousands of revisions. */
const baseOf = oncePerCase(
  (_, viewer) => (entry) => cosmeticBase(entry, readableRevisions(viewer, entry)),
)

export function openCase(session: Session, key: string): OpenCase {
  const { member, ledger } = session
  const entry = caseIn(session, key)
  const pack = packOf(session.benchmark(), entry)
  const base = baseOf(session.benchmark(), session)(entry)
  return {
    revision: currentRevision(session, key),
    content: shown(session, contentOfCase(entry)),
    review: reviewOf(entry),
    steps: stepsOf(entry).map(({ author, at, value: { step, remark } }) => ({
      step,
      author,
      at,
      remark,
    })),
    comments: commentsOn(entry).map((comment) => ({
      ...comment,
      fieldChanged: comment.on !== fieldFingerprint(pack, entry, comment.field),
    })),
    bars: Object.fromEntries(STEPS.map((step) => [step, barTo(step, { pack, member, entry })])),
    mayRefile: mayRefile(member, entry),
    answered: entry.responses.length > 0,
    stale: staleWork(entry),
    cosmeticBase: base,
    rivals: mayWrite(member) ? rivalsOf(ledger, key) : [],
  }
}

export function historyOf(session: Session, key: string): RevisionEntry[] {
  const entry = caseIn(session, key)
  return readableRevisions(session, entry)
    .map(({ content, ...revision }) => ({
      ...revision,
      approved: isApproved(reviewOf({ ...content, notes: entry.notes })),
    }))
    .reverse()
}

/** Early revisions hold the plant's real names, so a mere reviewer gets only those sent for review. */
export function readableRevisions(session: Viewer, entry: BenchmarkCase): Revision[] {
  const revisions = revisionsOf(session.ledger, entry.key)
  if (mayWrite(session.member)) return revisions
  const signed = new Set(stepsOf(entry).map(({ value }) => value.on.revision))
  return revisions
    .filter(({ content }) => signed.has(stampOf(content).revision))
    .map((revision) => ({ ...revision, content: shown(session, revision.content) }))
}

/** The label map and the original text are for authors and the committee. */
function shown(session: Viewer, content: CaseContent): CaseContent {
  const { privacy } = content.details
  if (mayWrite(session.member) || !privacy) return content
  const kept = { labels: [], originals: {}, kept: privacy.kept }
  return { ...content, details: { ...content.details, privacy: kept } }
}
