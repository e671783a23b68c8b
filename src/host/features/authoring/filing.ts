import { deed } from '#core/journal/deeds'
import { authoringPhrases as phrases } from '#core/features/authoring/authoring.phrases'
import { newCase, type NewCase } from '#core/features/authoring/new-case'
import { checkedCaseId, filedAs, filingOf } from '#core/features/authoring/numbering'
import { mayRefile } from '#core/features/authoring/permissions'
import { revisionsOf, rivalsOf } from '#core/features/authoring/revisions'
import { copiesOfEvidence } from '#core/features/evidence/evidence'
import { editionChanges } from '#core/journal/editions'
import { CASE } from '#core/journal/kinds'
import { hasRole } from '#core/journal/members'
import { change, randomKey, type Change } from '#core/journal/record'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { contentOfCase } from '#core/model/benchmark'
import { CaseContent } from '#core/model/case.schema'
import { editionNamed, latestPack, packOf } from '#core/model/edition'
import { familyOf } from '#core/model/pack'
import { reviewOf } from '#core/model/review'
import type { Filing } from '#host/contract/authoring'
import type { Session } from '#host/storage/session'
import { caseIn } from './reading'

async function file(session: Session, key: string, content: CaseContent, beside: Change[] = []) {
  const { id, version } = filingOf(content)
  if (!conforms(CaseContent, content)) throw new Refusal(phrases.badVersion)
  const isTaken = session
    .benchmark()
    .cases.some((it) => it.key !== key && it.version === version && it.document.case_id === id)
  if (isTaken) throw new Refusal(phrases.numberTaken, { id, version })
  const benchmark = session.benchmark()
  const isNew = !editionNamed(benchmark, version) && hasRole(session.member, 'committee')
  const started = isNew
    ? [
        ...editionChanges(session.ledger, benchmark, version, latestPack(benchmark)),
        deed('editionStarted', version),
      ]
    : []
  await session.commit([...started, change(CASE, key, content), ...beside])
  return key
}

export function createCase(session: Session, request: NewCase): Promise<string> {
  return file(session, randomKey(), newCase(session.benchmark(), request, session.member.id))
}

/** The copy is a draft with no responses and no approval. The original stays as it is. */
export function copyToEdition(session: Session, key: string, version: string): Promise<string> {
  const content = contentOfCase(caseIn(session, key))
  const filing = { id: content.document.case_id, version }
  const [copy, filed] = [randomKey(), filedAs(packOf(session.benchmark(), filing), content, filing)]
  return file(session, copy, filed, copiesOfEvidence(session.ledger, key, copy))
}

function refilable(session: Session, key: string) {
  const entry = caseIn(session, key)
  if (reviewOf(entry).state === 'frozen') throw new Refusal(phrases.frozen)
  if (!mayRefile(session.member, entry)) throw new Refusal(phrases.committeeOnly)
  if (rivalsOf(session.ledger, key).length) throw new Refusal(phrases.inConflict)
  return entry
}

export async function refileCase(session: Session, key: string, filing: Filing): Promise<void> {
  const pack = packOf(session.benchmark(), filing)
  const { family, number, version } = filing
  const entry = refilable(session, key)
  const moves = family !== familyOf(pack, entry.document.case_id) || version !== entry.version
  if (moves && entry.responses.length) throw new Refusal(phrases.boundToResponses)
  const id = checkedCaseId(pack, family, number)
  await file(session, key, filedAs(pack, contentOfCase(entry), { id, version }))
}

export async function removeCase(session: Session, key: string): Promise<void> {
  if (refilable(session, key).responses.length) throw new Refusal(phrases.boundToResponses)
  await session.commit([change(CASE, key, null)])
}

export async function undoRemove(session: Session, key: string): Promise<void> {
  const last = revisionsOf(session.ledger, key).at(-1)
  if (!last) throw new Refusal(phrases.noSuchCase)
  if (!session.ledger.get(CASE, key)) await session.commit([change(CASE, key, last.content)])
}
