import { CLEARED_WORD } from '#core/journal/cleared-words'
import { frozenIn } from '#core/journal/frozen'
import { CASE, NOTE } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { change, type Change, type JournalRecord } from '#core/journal/record'
import { PUBLICATION_APPROVAL } from '#core/model/approvals'
import { GLOSSARY } from '#core/model/glossary'
import { areCopies } from '#core/model/held-out'
import { compareVersions } from '#core/model/version'

// Going back to an earlier state of a workspace must make nothing more public than it is today.

/** Whether a record is of a name in today's glossary, or of an approval or a clearing that was withdrawn. */
export function keepsHidden(today: Ledger, { kind, key }: JournalRecord): boolean {
  if (kind === CLEARED_WORD.name) return !today.get(CLEARED_WORD, key)
  if (kind !== NOTE.name) return false
  const note = today.get(NOTE, key)
  if (note) return note.topic === GLOSSARY.name
  return today.history(NOTE, key)[0]?.body?.topic === PUBLICATION_APPROVAL.name
}

/** Holds out, in the earlier state, each case that is held out today and was not yet published. */
export function heldOutSince(earlier: Ledger, today: Ledger): Change[] {
  const heldOut = today.all(CASE).filter(([, content]) => content.heldOut)
  return earlier.all(CASE).flatMap(([key, content]) => {
    const isHeldOut = heldOut.some(
      ([other, now]) =>
        other === key ||
        (compareVersions(now.version, content.version) > 0 && areCopies(content, now)),
    )
    return isHeldOut && !content.heldOut && !frozenIn(earlier, key)
      ? change(CASE, key, { ...content, heldOut: true })
      : []
  })
}
