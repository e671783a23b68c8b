import type { Static, TSchema } from 'typebox'

/** One immutable entry of the journal: a revision of the thing named by `kind` and `key`. */
export interface JournalRecord<Body = unknown> {
  id: string
  kind: string
  key: string
  /** The revisions that it replaces. Two revisions of one parent are a conflict. */
  parents: string[]
  author: string
  at: string
  /** Null removes the thing. Its earlier revisions stay in the journal. */
  body: Body | null
}

/** A kind of record. Its name is stored, so it never changes; its schema needs an `$id`. */
export interface Kind<Schema extends TSchema = TSchema> {
  name: string
  schema: Schema
}

export function defineKind<Schema extends TSchema>(name: string, schema: Schema): Kind<Schema> {
  return { name, schema }
}

/** A record to be written. Without `parents` it follows the thing's current revision. */
export interface Change {
  kind: Kind
  key: string
  body: unknown
  parents?: string[]
}

export function change<Schema extends TSchema>(
  kind: Kind<Schema>,
  key: string,
  body: Static<Schema> | null,
  parents?: string[],
): Change {
  return { kind, key, body, parents }
}

export function randomKey(): string {
  return crypto.randomUUID()
}
