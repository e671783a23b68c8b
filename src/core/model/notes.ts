import type { Static, TSchema } from 'typebox'
import { conforms } from '#core/lib/schema/validate'
import { compareText } from '#core/lib/text/fold'
import type { Note } from './benchmark.schema'

/** A kind of note. Its name is stored, so it never changes; its schema needs an `$id`. */
export interface Topic<Schema extends TSchema = TSchema> {
  name: string
  schema: Schema
}

export type NoteOf<Value> = Omit<Note, 'value'> & { value: Value }

export function defineTopic<Schema extends TSchema>(name: string, schema: Schema): Topic<Schema> {
  return { name, schema }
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
