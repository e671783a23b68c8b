import { foldId } from './fold'

/** Gives one spelling to ids that differ only in case, accents or spacing. */
export class Spellings {
  /** By id as typed. */
  private readonly seen = new Map<string, { as: string; count: number; where: string }>()
  /** By folded id. */
  private readonly chosen = new Map<string, string>()
  private readonly settled = new Set<string>()

  /** This id is spelled so, whatever the files mostly say. Two that are settled stay apart. */
  settle(id: string): void {
    if (this.settled.has(id)) return
    this.settled.add(id)
    if (!this.chosen.has(foldId(id))) this.chosen.set(foldId(id), id)
  }

  isSettled(id: string): boolean {
    return this.settled.has(id)
  }

  /** The settled spelling, or else the first one met. */
  of(typed: string, file: { name: string }): string {
    let use = this.seen.get(typed)
    if (!use) {
      const key = foldId(typed)
      if (!this.chosen.has(key)) this.chosen.set(key, typed.trim())
      const as = this.settled.has(typed) ? typed : (this.chosen.get(key) ?? typed)
      this.seen.set(typed, (use = { as, count: 0, where: file.name }))
    }
    use.count++
    return use.as
  }

  /** The spellings that proved commoner than the one met first. */
  commoner(): string[] {
    return [...this.seen]
      .filter(([typed, { as, count }]) => {
        const isOpen = typed.trim() !== as && !this.settled.has(as)
        return isOpen && count > (this.seen.get(as)?.count ?? 0)
      })
      .sort(([, a], [, b]) => b.count - a.count)
      .map(([typed]) => typed.trim())
  }

  /** Each spelling that was read as another, and the first file that has it. */
  changes(): { typed: string; as: string; where: string }[] {
    return [...this.seen]
      .filter(([typed, { as }]) => typed.trim() !== as)
      .map(([typed, { as, where }]) => ({ typed, as, where }))
  }

  /** A fresh one, which prefers what proved commonest here. */
  again(): Spellings {
    const next = new Spellings()
    for (const id of this.commoner())
      if (!next.chosen.has(foldId(id))) next.chosen.set(foldId(id), id)
    return next
  }
}
