import { CASE } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import type { JournalRecord } from '#core/journal/record'
import type { CaseContent } from '#core/model/case.schema'
import { caseToGrade, caseToReview } from './allowed-fields'

export type CaseRecord = JournalRecord<CaseContent>

/** A grader's copy of a revision has less in it, so it is another record. */
const COPY = '~copy'

export const isGradersCopy = ({ id }: JournalRecord): boolean => id.endsWith(COPY)

/**
 * A case's revision as it travels. Earlier revisions hold the text before it was anonymized and
 * stay behind, so it names every ancestor as a parent, and replaces whichever the other end has.
 */
export function travelling(
  ledger: Ledger,
  record: CaseRecord,
  use: 'grade' | 'review',
): CaseRecord {
  const { id, body } = record
  const ancestors = [...ancestorsOf(ledger, record)].map((other) => other.replace(COPY, ''))
  const parents = [...new Set(ancestors)].flatMap((other) => [other, other + COPY]).sort()
  return use === 'grade'
    ? { ...record, id: id + COPY, parents, body: body && caseToGrade(body) }
    : { ...record, parents: [...parents, id + COPY], body: body && caseToReview(body) }
}

/** The revisions held here that an arriving one follows directly. */
export function nearestAncestors(ledger: Ledger, { key, parents }: JournalRecord): CaseRecord[] {
  const named = new Set(parents)
  const held = ledger.history(CASE, key).filter(({ id }) => named.has(id))
  const replaced = new Set(held.flatMap((ancestor) => ancestor.parents))
  return held.filter(({ id }) => !replaced.has(id))
}

function ancestorsOf(ledger: Ledger, { key, parents }: CaseRecord) {
  const [history, heads] = [ledger.history(CASE, key), ledger.heads(CASE, key)]
  const byId = new Map(history.map((revision) => [revision.id, revision]))
  // The other end may hold the first revision as another laptop imported it.
  const firsts = history.filter((one) => one.parents.length === 0 && !heads.includes(one))
  const ancestors = new Set([...parents, ...firsts.map(({ id }) => id)])
  for (const id of ancestors)
    for (const parent of byId.get(id)?.parents ?? []) ancestors.add(parent)
  return ancestors
}
