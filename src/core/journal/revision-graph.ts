import { oncePerObject } from '#core/lib/collections'
import { sameContent } from '#core/lib/text/fingerprint'
import { merged, type Merge, type Merged } from '#core/model/merge'
import type { JournalRecord } from './record'

/** How the revisions of one thing descend from each other. They are given oldest first. */
class RevisionGraph {
  readonly heads: JournalRecord[]
  /** Two laptops that made the same first revision, as by one import, made one. */
  private readonly twinOf = new Map<string, string>()
  private byId?: Map<string, JournalRecord>

  constructor(private readonly revisions: JournalRecord[]) {
    const roots = revisions.filter(({ parents }) => parents.length === 0)
    for (const root of roots) {
      const first = roots.find(({ body }) => sameContent(body, root.body))
      if (first && first !== root) this.twinOf.set(root.id, first.id)
    }
    const replaced = this.parentsOf(revisions)
    this.heads = revisions.filter(({ id }) => !replaced.has(id) && !this.twinOf.has(id))
  }

  /** Merges each into those before it. With `chosen`, a person chose the last. */
  merge(rule: Merge<unknown>, sides: JournalRecord[], chosen = false): Merged<unknown> {
    let result: Merged<unknown> = { value: sides[0]?.body ?? undefined }
    for (const [at, side] of sides.entries()) {
      if (at === 0) continue
      const { value, open } = merged(rule, {
        own: side.body ?? undefined,
        other: result.value,
        base: this.merge(rule, this.nearestCommon(sides.slice(0, at), side)).value,
        chosen: chosen && at === sides.length - 1,
      })
      result = { value, open: open ?? result.open }
    }
    return result
  }

  /** There are several where two laptops each merged the same two revisions. */
  private nearestCommon(some: JournalRecord[], other: JournalRecord) {
    const [ours, theirs] = [this.ancestry(some), this.ancestry([other])]
    const common = this.revisions.filter(({ id }) => ours.has(id) && theirs.has(id))
    const replaced = this.parentsOf(common)
    return common.filter(({ id }) => !replaced.has(id))
  }

  private ancestry(records: JournalRecord[]) {
    this.byId ??= new Map(this.revisions.map((revision) => [revision.id, revision]))
    const ids = new Set(records.map(({ id }) => id))
    for (const id of ids)
      for (const parent of this.byId.get(id)?.parents ?? [])
        ids.add(this.twinOf.get(parent) ?? parent)
    return ids
  }

  private parentsOf(records: JournalRecord[]) {
    const ids = new Set<string>()
    for (const { parents } of records) for (const id of parents) ids.add(this.twinOf.get(id) ?? id)
    return ids
  }
}

export const graphOf = oncePerObject((revisions: JournalRecord[]) => new RevisionGraph(revisions))
