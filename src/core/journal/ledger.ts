import type { Static, TSchema } from 'typebox'
import { groupBy } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import type { Merged } from '#core/model/merge'
import type { Shipped } from '#core/model/whole-pack'
import { pinnedAmong } from './pins'
import { isNewer, kindNamed, migrated, type Change, type JournalRecord, type Kind } from './record'
import { RELEASE } from './releases'
import { graphOf } from './revision-graph'

type RecordOf<Schema extends TSchema> = JournalRecord<Static<Schema>>

/** The records of one kind. */
interface KindRecords {
  /** A list is replaced when it grows, so what is computed from it can be remembered. */
  byKey: Map<string, JournalRecord[]>
  /** The keys with more than one revision. */
  revised: Set<string>
  /** They go into `byKey` when it is next read, so that opening does not wait for every kind. */
  unsorted: JournalRecord[]
  count: number
  /** Its current bodies in key order, until another record comes. */
  listed?: [key: string, body: unknown][]
}

/** What several heads come to. */
interface Merging {
  current: JournalRecord
  open: Merged<unknown>['open']
}

/** The journal in memory. It is a set: neither the order of arrival nor a repeat changes it. */
export class Ledger {
  private readonly arrived: JournalRecord[] = []
  private readonly kinds = new Map<string, KindRecords>()
  private readonly ids = new Set<string>()
  private readonly merges = new WeakMap<JournalRecord[], Merging>()
  /** It holds a record that only a later Osmark can read. */
  hasNewer = false

  /** `shipped` is the pack that its benchmark falls back on. */
  constructor(readonly shipped: Shipped) {}

  get size(): number {
    return this.arrived.length
  }

  has(id: string): boolean {
    return this.ids.has(id)
  }

  add(records: Iterable<JournalRecord>): void {
    for (const stored of records) {
      if (this.ids.has(stored.id)) continue
      const record = migrated(stored)
      this.hasNewer ||= isNewer(record)
      this.ids.add(record.id)
      const ofKind = this.kinds.get(record.kind) ?? this.newKind(record.kind)
      ofKind.unsorted.push(record)
      ofKind.count++
      ofKind.listed = undefined
      this.arrived.push(record)
      // A freeze decides which revision of other things is shown.
      if (record.kind === RELEASE.name)
        for (const other of this.kinds.values()) other.listed = undefined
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

  /** The keys of a kind's things, removed ones too. */
  keysOf(kind: Kind): string[] {
    const ofKind = this.kinds.get(kind.name)
    return ofKind ? [...byKeyOf(ofKind).keys()] : []
  }

  /** Every revision of one thing, by the time it was written. */
  history<Schema extends TSchema>(kind: Kind<Schema>, key: string): RecordOf<Schema>[] {
    const ofKind = this.kinds.get(kind.name)
    return ((ofKind && byKeyOf(ofKind).get(key)) ?? []) as RecordOf<Schema>[]
  }

  /** The revisions that nothing replaces. Where there are several, the kind's rule merges them. */
  heads<Schema extends TSchema>(kind: Kind<Schema>, key: string): RecordOf<Schema>[] {
    const revisions = this.history(kind, key)
    if (revisions.length < 2) return revisions
    return pinnedAmong(this, revisions) ?? (graphOf(revisions).heads as RecordOf<Schema>[])
  }

  /** The only head, or one of several with the body that they merge to. */
  current<Schema extends TSchema>(kind: Kind<Schema>, key: string): RecordOf<Schema> | undefined {
    const heads = this.heads(kind, key)
    if (heads.length < 2) return heads[0]
    return this.merging(kind, key, heads).current as RecordOf<Schema>
  }

  /** Whether it has heads that only a person can choose between. */
  isUnsettled(kind: Kind, key: string): boolean {
    const heads = this.heads(kind, key)
    return heads.length > 1 && this.merging(kind, key, heads).open === 'forAPerson'
  }

  /** Every thing that waits for a person. */
  unsettled(): { kind: Kind; key: string }[] {
    return [...this.kinds.keys()].sort().flatMap((name) => {
      const [kind, ofKind] = [kindNamed(name), this.kinds.get(name)]
      if (!kind || !ofKind) return []
      byKeyOf(ofKind)
      const keys = [...ofKind.revised].filter((key) => this.isUnsettled(kind, key))
      return keys.sort().map((key) => ({ kind, key }))
    })
  }

  /** Ends a conflict in favour of one head. What the others changed uncontested is kept. */
  settling(kind: Kind, key: string, chosen: string): Change {
    const heads = this.heads(kind, key)
    const sides = heads.toSorted((a, b) => Number(a.id === chosen) - Number(b.id === chosen))
    const { value = null } = graphOf(this.history(kind, key)).merge(kind.merge, sides, true)
    return { kind, key, body: value, parents: heads.map(({ id }) => id) }
  }

  /** What an edit of the current body replaces: each head, except those that still contest it. */
  parentsFor(kind: Kind, key: string): string[] {
    const heads = this.heads(kind, key)
    if (heads.length < 2) return heads.map(({ id }) => id)
    const { current, open } = this.merging(kind, key, heads)
    const graph = graphOf(this.history(kind, key))
    const shown = heads.find(({ id }) => id === current.id) ?? current
    const agrees = (head: JournalRecord) => !graph.merge(kind.merge, [head, shown]).open
    return heads.filter((head) => !open || agrees(head)).map(({ id }) => id)
  }

  get<Schema extends TSchema>(kind: Kind<Schema>, key: string): Static<Schema> | undefined {
    return this.current(kind, key)?.body ?? undefined
  }

  /** What a thing last was, even if it has been removed. */
  last<Schema extends TSchema>(kind: Kind<Schema>, key: string): Static<Schema> | undefined {
    const revisions = this.history(kind, key)
    return this.get(kind, key) ?? revisions.findLast(({ body }) => body)?.body ?? undefined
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

  private merging(kind: Kind, key: string, heads: JournalRecord[]): Merging {
    let merging = this.merges.get(heads)
    if (!merging) {
      const { value = null, open } = graphOf(this.history(kind, key)).merge(kind.merge, heads)
      const head = (heads.findLast(({ body }) => body === value) ??
        heads.findLast(({ body }) => body) ??
        heads[0]) as JournalRecord
      merging = { current: head.body === value ? head : { ...head, body: value }, open }
      this.merges.set(heads, merging)
    }
    return merging
  }

  private newKind(kind: string): KindRecords {
    const ofKind = { byKey: new Map(), revised: new Set<string>(), unsorted: [], count: 0 }
    this.kinds.set(kind, ofKind)
    return ofKind
  }
}

function byKeyOf({ byKey, revised, unsorted }: KindRecords) {
  if (unsorted.length === 0) return byKey
  const later: JournalRecord[] = []
  for (const record of unsorted.splice(0))
    if (byKey.has(record.key)) later.push(record)
    else byKey.set(record.key, [record])
  for (const [key, records] of groupBy(later, ({ key }) => key)) {
    byKey.set(key, [...(byKey.get(key) ?? []), ...records].sort(byTime))
    revised.add(key)
  }
  return byKey
}

function byTime(a: JournalRecord, b: JournalRecord) {
  return compareText(a.at, b.at) || compareText(a.id, b.id)
}
