import type { Static, TSchema } from 'typebox'
import type { Merge } from '#core/model/merge'

/** One immutable entry of the journal: a revision of the thing named by `kind` and `key`. */
export interface JournalRecord<Body = unknown> {
  id: string
  kind: string
  key: string
  /** The revisions that it replaces. Two revisions of one parent are a conflict. */
  parents: string[]
  author: string
  at: string
  /** Of the body's shape. Absent means 1. */
  version?: number
  /** Null removes the thing. Its earlier revisions stay in the journal. */
  body: Body | null
}

/** A kind of record. Its name is stored, so it never changes; its schema needs an `$id`. */
export interface Kind<Schema extends TSchema = TSchema> {
  name: string
  schema: Schema
  merge: Merge<unknown>
  /** The first takes a body of version 1 to version 2, and so on. Only ever add to the end. */
  migrations: Migration[]
}

type Migration = (body: never) => unknown

const KINDS = new Map<string, Kind>()

export function defineKind<Schema extends TSchema>(
  name: string,
  schema: Schema,
  merge: NoInfer<Merge<Static<Schema>>>,
  migrations: Migration[] = [],
): Kind<Schema> {
  const kind = { name, schema, merge: merge as Merge<unknown>, migrations }
  KINDS.set(name, kind)
  return kind
}

export function kindNamed(name: string): Kind | undefined {
  return KINDS.get(name)
}

/** A later Osmark wrote it, in a shape that this one would misread. */
export function isNewer({ kind, version }: JournalRecord): boolean {
  return !!version && version > (KINDS.get(kind)?.migrations.length ?? Infinity) + 1
}

/** A record in today's shape. What is stored is never rewritten. */
export function migrated(record: JournalRecord): JournalRecord {
  const { migrations } = KINDS.get(record.kind) ?? {}
  const from = record.version ?? 1
  if (!migrations || from > migrations.length) return record
  let { body } = record
  for (const migrate of migrations.slice(from - 1)) body &&= migrate(body as never)
  return { ...record, version: migrations.length + 1, body }
}

/** A record to be written. Without `parents` it takes those of `Ledger.parentsFor`. */
export interface Change {
  kind: Kind
  key: string
  body: unknown
  parents?: string[]
  /** Random, unless it is given. */
  id?: string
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
