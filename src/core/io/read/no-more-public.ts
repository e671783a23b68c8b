import { PUBLICATION_APPROVAL } from '#core/model/approvals'
import type { Note } from '#core/model/benchmark.schema'
import type { CaseContent } from '#core/model/case.schema'
import { GLOSSARY, namesOf } from '#core/model/glossary'
import { areCopies } from '#core/model/held-out'
import { notesOn } from '#core/model/notes'
import type { CasePrivacy } from '#core/model/privacy.schema'
import { compareVersions } from '#core/model/version'

// A file may be older than a decision to hide something. So no import makes anything more public.

type Guarded = Pick<CaseContent, 'heldOut' | 'document' | 'details'>

/** A case as it is taken over `held`, the workspace's own. */
export function guardedCase<Content extends Guarded>(content: Content, held: Guarded): Content {
  const privacy = guardedPrivacy(content.details.privacy, held.details.privacy)
  return {
    ...content,
    heldOut: content.heldOut || held.heldOut,
    details: { ...content.details, ...(privacy && { privacy }) },
  }
}

/** Every label stays, and a name is let through only if it was here. */
function guardedPrivacy(read?: CasePrivacy, held?: CasePrivacy): CasePrivacy | undefined {
  if (!read || !held) return read ? { ...read, kept: [] } : held
  const isNew = ({ original }: { original: string }) =>
    !held.labels.some((label) => label.original === original)
  return {
    ...read,
    ...held,
    labels: [...held.labels, ...read.labels.filter(isNew)],
    originals: { ...read.originals, ...held.originals },
  }
}

/** Whether a case that is new to its edition was held out in the last one that had it. */
export function wasHeldOut(arriving: Guarded & { version: string }, held: CaseContent[]): boolean {
  const earlier = held
    .filter((other) => compareVersions(other.version, arriving.version) <= 0)
    .filter((other) => areCopies(arriving, other))
    .sort((a, b) => compareVersions(a.version, b.version))
  return !!earlier.at(-1)?.heldOut
}

/** A glossary entry gains names, and loses none. */
export function guardedNote(note: Note, held?: Note): Note {
  const [own] = notesOn({ notes: held ? [held] : [] }, GLOSSARY)
  if (!own) return note
  const names = notesOn({ notes: [note] }, GLOSSARY).flatMap(({ value }) => namesOf(value))
  const added = names.filter((name) => !namesOf(own.value).includes(name))
  const aliases = [...(own.value.aliases ?? []), ...added]
  return added.length ? { ...own, value: { ...own.value, aliases } } : own
}

/** An approval that the workspace lacks for a response that it has may have been withdrawn. */
export function lessApprovals(notes: Note[] = []): Note[] {
  return notes.filter(({ topic }) => topic !== PUBLICATION_APPROVAL.name)
}
