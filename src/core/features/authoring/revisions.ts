import { CASE } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import type { JournalRecord } from '#core/journal/record'
import { oncePerObject } from '#core/lib/collections'
import { sameContent } from '#core/lib/text/fingerprint'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { CaseContent } from '#core/model/case.schema'
import { isApproved, reviewOf, stepsOf } from '#core/model/review'
import { hasWork, staleWork } from '#core/model/staleness'
import { stampOf } from '#core/model/stamp'
import { tidy } from './tidy'

const APPROVING = ['approved', 'cosmetic', 'frozen']

export interface Revision {
  id: string
  author: string
  at: string
  content: CaseContent
}

/** Oldest first. A removal is no revision to show. */
export function revisionsOf(ledger: Ledger, key: string): Revision[] {
  return revisionsIn(ledger.history(CASE, key))
}

const revisionsIn = oncePerObject((records: JournalRecord<CaseContent>[]): Revision[] =>
  records.flatMap(({ id, author, at, body }) => (body ? { id, author, at, content: body } : [])),
)

/** The revisions that were written apart and differ, or none. A person chooses between them. */
export function rivalsOf(ledger: Ledger, key: string): Revision[] {
  return ledger.isUnsettled(CASE, key) ? revisionsIn(ledger.heads(CASE, key)) : []
}

/** Whether a draft differs from a revision by more than spaces, empty rows and who edited it. */
export function hasChanges(draft: CaseContent, saved: CaseContent): boolean {
  const essence = (content: CaseContent) => {
    const tidied = tidy(content)
    return { ...tidied, details: { ...tidied.details, author: undefined, editors: undefined } }
  }
  return draft !== saved && !sameContent(essence(draft), essence(saved))
}

/** New content with its author and editors taken from the journal, whatever the page sent. */
export function credited(
  content: CaseContent,
  member: string,
  { entry, parent, history }: { entry: BenchmarkCase; parent: CaseContent; history: Revision[] },
): CaseContent {
  const { revision } = stampOf(content)
  const isSame = (other: CaseContent) => stampOf(other).revision === revision
  // Going back to earlier content gives it back its own editors, and so its approval.
  const same = isSame(parent) ? parent : history.findLast((it) => isSame(it.content))?.content
  const wasApproved = isApproved(reviewOf({ ...parent, notes: entry.notes }))
  const before = wasApproved ? [] : (parent.details.editors ?? [])
  const editors = same ? same.details.editors : [...new Set([...before, member])]
  return { ...content, details: { ...content.details, author: parent.details.author, editors } }
}

/** The latest earlier revision whose approval, responses or scorings a cosmetic signature would keep. */
export function cosmeticBase(entry: BenchmarkCase, history: Revision[]): Revision | undefined {
  const isSettled = isApproved(reviewOf(entry))
  const hasStale = hasWork(staleWork(entry))
  const signatures = isSettled
    ? []
    : stepsOf(entry).filter(({ value }) => APPROVING.includes(value.step))
  if (!hasStale && signatures.length === 0) return undefined
  const signed = new Set(signatures.map(({ value }) => value.on.revision))
  const own = stampOf(entry).revision
  return history.findLast(({ content }) => {
    const { revision } = stampOf(content)
    if (revision === own) return false
    const earlier = { ...content, notes: entry.notes }
    if (signed.has(revision) && isApproved(reviewOf(earlier))) return true
    return hasStale && hasWork(staleWork(entry, earlier))
  })
}
