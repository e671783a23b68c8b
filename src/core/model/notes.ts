import type { Static, TSchema } from 'typebox'
import { conforms } from '#core/lib/schema/validate'
import { compareText } from '#core/lib/text/fold'
import type { Note } from './benchmark.schema'
import { byPerson, merged, type Merge, type Merged, type Sides } from './merge'

/** A kind of note. Its name is stored, so it never changes; its schema needs an `$id`. */
export interface Topic<Schema extends TSchema = TSchema> {
  name: string
  schema: Schema
  /** For two revisions of one note. Separate notes are a set, and all stay. */
  merge: Merge<unknown>
}

export type NoteOf<Value> = Omit<Note, 'value'> & { value: Value }

const TOPICS = new Map<string, Topic>()

export function defineTopic<Schema extends TSchema>(
  name: string,
  schema: Schema,
  merge: NoInfer<Merge<Static<Schema>>>,
): Topic<Schema> {
  const topic = { name, schema, merge: merge as Merge<unknown> }
  TOPICS.set(name, topic)
  return topic
}

/** By its topic's rule. An import may bring notes that are malformed or on no topic of ours. */
export function mergeNotes<Body extends Omit<Note, 'key'>>(sides: Sides<Body>): Merged<Body> {
  const { own, other, base, chosen } = sides
  const note = own ?? other
  const topic = note && TOPICS.get(note.topic)
  if (!topic || [own, other].some((one) => one && !conforms(topic.schema, one.value)))
    return byPerson(sides)
  const before = conforms(topic.schema, base?.value) ? base?.value : undefined
  const values = { own: own?.value, other: other?.value, base: before, chosen }
  const { value, open } = merged(topic.merge, values)
  return { value: value === undefined ? undefined : { ...note, value }, open }
}

/** The well-formed notes on a topic, oldest first. */
export function notesOn<Schema extends TSchema>(
  holder: { notes: Note[] },
  topic: Topic<Schema>,
): NoteOf<Static<Schema>>[] {
  return holder.notes
    .filter(
      (note): note is NoteOf<Static<Schema>> =>
        note.topic === topic.name && conforms(topic.schema, note.value),
    )
    .sort((a, b) => compareText(a.at, b.at) || compareText(a.key, b.key))
}
