import { authoringPhrases as phrases } from '#core/features/authoring/authoring.phrases'
import { CaseDraft, draftSlot, hasUnread } from '#core/features/authoring/draft.schema'
import { impactOf } from '#core/features/authoring/impact'
import { filedAs, filingOf } from '#core/features/authoring/numbering'
import { mayRefile } from '#core/features/authoring/permissions'
import { credited, hasChanges, revisionsOf, rivalsOf } from '#core/features/authoring/revisions'
import { sparing, tidy } from '#core/features/authoring/tidy'
import { CASE } from '#core/journal/kinds'
import { change } from '#core/journal/record'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { contentOfCase } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { reviewOf } from '#core/model/review'
import type { AuthoringApi, Saved } from '#host/contract/authoring'
import type { Session } from '#host/storage/session'
import { caseIn, currentRevision } from './reading'

type Edit = Parameters<AuthoringApi['save']>[1]

export async function saveCase(session: Session, key: string, edit: Edit): Promise<Saved> {
  const entry = caseIn(session, key)
  const current = { id: currentRevision(session, key), content: contentOfCase(entry) }
  const history = revisionsOf(session.ledger, key)
  // The number and the edition are the journal's: a draft that predates a renumbering follows it.
  const refiled = (content: Edit['content']) =>
    filedAs(packOf(session.benchmark(), entry), content, filingOf(entry))
  const heldOut = edit.content.heldOut || (entry.heldOut && !mayRefile(session.member, entry))
  const draft = tidy(refiled({ ...edit.content, heldOut }))
  const base = history.find(({ id }) => id === edit.base) ?? current
  if (!hasChanges(draft, current.content)) return { revision: current.id }
  if (!hasChanges(draft, refiled(base.content))) return { revision: base.id }
  if (reviewOf(entry).state === 'frozen') throw new Refusal(phrases.frozen)

  // If someone else has changed the case since the draft began, this makes a conflict: both are kept.
  const parent = hasChanges(refiled(base.content), current.content) ? base : current
  const content = credited(sparing(draft, refiled(parent.content)), session.member.id, {
    entry,
    parent: parent.content,
    history,
  })
  const impact = edit.confirmed ? undefined : impactOf(entry, content, session.visible())
  if (impact) return { impact }
  const parents = parent.id === current.id ? undefined : [parent.id]
  const [record] = await session.commit([change(CASE, key, content, parents)])
  return { revision: record?.id ?? current.id }
}

/** Enters the drafts that a lock or a crash left behind. Gives the keys of those that must wait. */
export async function enterDrafts(session: Session): Promise<string[]> {
  const slots = new Set(session.drafts.slots())
  const waiting: string[] = []
  for (const entry of session.benchmark().cases) {
    const slot = draftSlot(entry.key)
    const draft = slots.has(slot) ? await session.drafts.load(slot) : undefined
    if (!conforms(CaseDraft, draft)) continue
    const mustWait = hasUnread(draft) || reviewOf(entry).state === 'frozen'
    if (mustWait || 'impact' in (await saveCase(session, entry.key, draft))) waiting.push(entry.key)
    else if ((await session.drafts.load(slot)) === draft) await session.drafts.discard(slot)
  }
  return waiting
}

export async function chooseSide(session: Session, key: string, chosen: string, among: string[]) {
  const { notes } = caseIn(session, key)
  const rivals = rivalsOf(session.ledger, key)
  const side = rivals.find(({ id }) => id === chosen)
  if (!side || rivals.some(({ id }) => !among.includes(id)))
    throw new Refusal(phrases.changedMeanwhile)
  const frozen = rivals.filter(({ content }) => reviewOf({ ...content, notes }).state === 'frozen')
  if (frozen.length && !frozen.includes(side)) throw new Refusal(phrases.frozen)
  await session.commit([session.ledger.settling(CASE, key, side.id)])
}
