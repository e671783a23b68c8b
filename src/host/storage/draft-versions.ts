import { sameContent } from '#core/lib/text/fingerprint'

/** By writer, the last of its saves that a draft grew from. Each opening is a writer of its own. */
export type Lineage = Record<string, number>

export interface Draft {
  slot: string
  /** Only to show: no clock decides which draft replaces which. */
  at: string
  value: unknown
  device?: string
  /** A version vector, which includes the draft's own save. */
  lineage: Lineage
}

export function covers(lineage: Lineage, other: Lineage): boolean {
  return Object.entries(other).every(([writer, count]) => (lineage[writer] ?? 0) >= count)
}

export function merged(lineages: Lineage[]): Lineage {
  const all: Lineage = {}
  for (const [writer, count] of lineages.flatMap((lineage) => Object.entries(lineage)))
    all[writer] = Math.max(count, all[writer] ?? 0)
  return all
}

/** Of one slot's drafts, those that no other grew from, each text once. Several are rivals. */
export function standing(drafts: Draft[]): Draft[] {
  const isReplaced = ({ lineage }: Draft) =>
    drafts.some((other) => covers(other.lineage, lineage) && !covers(lineage, other.lineage))
  const distinct: Draft[] = []
  for (const draft of drafts.filter((one) => !isReplaced(one))) {
    const at = distinct.findIndex(({ value }) => sameContent(value, draft.value))
    const twin = distinct[at]
    if (twin) distinct[at] = { ...twin, lineage: merged([twin.lineage, draft.lineage]) }
    else distinct.push(draft)
  }
  return distinct
}
