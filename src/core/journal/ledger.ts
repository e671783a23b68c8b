import type { Static, TSchema } from 'typebox'
import { compareText } from '#core/lib/text/fold'
import type { JournalRecord, Kind } from './record'

type RecordOf<Schema extends TSchema> = JournalRecord<Static<Schema>>

/** The records of one kind. */
interface KindRecords {
  byKey: Map<string, JournalRecord[]>
  /** They go into `byKey` when it is next read, so that opening does not wait for every kind. */
  unsorted: JournalRecord[]
  count: number
  /** Its current bodies in key order, until another record comes. */
  listed?: [key: string, body: unknown][]
}

/** The journal in memory. It is a set: neither the order of arrival nor a repeat changes it. */
export class Ledger {
  private readonly arrived: JournalRecord[] = []
  private readonly kinds = new Map<string, KindRecords>()
  private readonly ids = new Set<string>()

  get size(): number {
    return this.arrived.length
  }

  has(id: string): boolean {
    return this.ids.has(id)
  }

  add(records: Iterable<JournalRecord>): void {
    for (const record of records) {
      if (this.ids.has(record.id)) continue
      this.ids.add(record.id)
      const ofKind = this.kinds.get(record.kind) ?? this.newKind(record.kind)
      ofKind.unsorted.push(record)
      ofKind.count++
      ofKind.listed = undefined
      this.arrived.push(record)
    }
  }

  *records(): Generator<JournalRecord> {
    for (const ofKind of this.kinds.values())
      for (const revisions of byKeyOf(ofKind).values()) yield* revisions
  }

  /** The records that arrived after the first `size`, for whatever follows the ledger. */
  since(size: number): JournalRecord[] {
    return this.arrived.slice(size)
  }

  /** How many records of a kind there are. It grows whenever a thing of that kind changes. */
  countOf(kind: Kind): number {
    return this.kinds.get(kind.name)?.count ?? 0
  }

  /** Every revision of one thing, by the time it was written. */
  history<Schema extends TSchema>(kind: Kind<Schema>, key: string): RecordOf<Schema>[] {
    const ofKind = this.kinds.get(kind.name)
    return ((ofKind && byKeyOf(ofKind).get(key)) ?? []) as RecordOf<Schema>[]
  }

  /** The revisions that nothing replaces. More than one is a conflict for a person to settle. */
  heads<Schema extends TSchema>(kind: Kind<Schema>, key: string): RecordOf<Schema>[] {
    const revisions = this.history(kind, key)
    if (revisions.length < 2) return revisions
    const replaced = new Set(revisions.flatMap(({ parents }) => parents))
    return revisions.filter(({ id }) => !replaced.has(id))
  }

  /** The head that is shown. In a conflict it is the latest, and an edit beats a removal. */
  current<Schema extends TSchema>(kind: Kind<Schema>, key: string): RecordOf<Schema> | undefined {
    const heads = this.heads(kind, key)
    if (heads.length < 2) return heads[0]
    return heads.findLast(({ body }) => body !== null) ?? heads.at(-1)
  }

  get<Schema extends TSchema>(kind: Kind<Schema>, key: string): Static<Schema> | undefined {
    return this.current(kind, key)?.body ?? undefined
  }

  /** Every thing of a kind that is not removed, in key order. */
  all<Schema extends TSchema>(kind: Kind<Schema>): [key: string, body: Static<Schema>][] {
    const ofKind = this.kinds.get(kind.name)
    if (!ofKind) return []
    ofKind.listed ??= [...byKeyOf(ofKind).keys()]
      .sort()
      .map((key): [string, unknown] => [key, this.get(kind, key)])
      .filter(([, body]) => body !== undefined)
    return ofKind.listed.slice() as [string, Static<Schema>][]
  }

  private newKind(kind: string): KindRecords {
    const ofKind = { byKey: new Map(), unsorted: [], count: 0 }
    this.kinds.set(kind, ofKind)
    return ofKind
  }
}

function byKeyOf({ byKey, unsorted }: KindRecords) {
  if (unsorted.length === 0) return byKey
  for (const record of unsorted.splice(0)) {
    const revisions = byKey.get(record.key)
    byKey.set(record.key, revisions ? [...revisions, record].sort(byTime) : [record])
  }
  return byKey
}

function byTime(a: JournalRecord, b: JournalRecord) {
  return compareText(a.at, b.at) || compareText(a.id, b.id)
}
