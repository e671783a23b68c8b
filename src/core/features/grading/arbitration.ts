import { sameContent } from '#core/lib/text/fingerprint'
import type { RubricPack } from '#core/model/pack.schema'
import type { Quote } from '#core/model/scoring-details.schema'
import type { Guide } from './guide'
import { CORRECTNESS, WAY } from './marks'
import type { Marks } from './review.schema'

/** What an arbiter has before them. */
export interface Arbitration {
  /** The reviews, unsigned, and then the rulings that stand. */
  sides: (Marks & { isRuling?: boolean })[]
  /** The parts on which they differ, in the order of the screen. Each needs a decision. */
  disputed: string[]
  /** The parts that may be changed: those, or all if a side was made against an earlier gold. */
  open: string[]
}

export function arbitrationOf(
  pack: RubricPack,
  guide: Guide,
  sides: Arbitration['sides'],
  goldChanged: boolean,
): Arbitration {
  const disputed = disputedParts(pack, guide, sides)
  const criteria = pack.criteria.map(({ key }) => key)
  const all = [...criteria, CORRECTNESS, WAY, ...guide.rules.map(({ id }) => id)]
  return { sides, disputed, open: goldChanged ? all : disputed }
}

function disputedParts(pack: RubricPack, guide: Guide, sides: Marks[]): string[] {
  const ifDiffers = (part: string, valueOf: (side: Marks) => unknown) =>
    new Set(sides.map(valueOf).filter((value) => value !== undefined)).size > 1 ? part : []
  return [
    ...pack.criteria.map(({ key }) => ifDiffers(key, (side) => side.criteria[key]?.score)),
    ifDiffers(CORRECTNESS, (side) => side.correctness),
    ifDiffers(WAY, (side) => side.wayToAct),
    ...guide.rules.map(({ id }) => ifDiffers(id, (side) => !!side.fails[id]?.triggered)),
  ].flat()
}

/** The arbiter's marks on what is open, and the first reviewer's on the rest that is agreed. */
export function settled(
  { sides, disputed = [], open = [] }: Partial<Arbitration>,
  own: Marks,
): Marks {
  const first = sides?.[0]
  if (!first) return own
  const isAgreed = (part: string) => !disputed.includes(part)
  const isOpen = (part: string) => open.includes(part)
  const merged = <Value>(agreed: Record<string, Value>, decided: Record<string, Value>) =>
    Object.fromEntries([
      ...Object.entries(agreed).filter(([part]) => isAgreed(part)),
      ...Object.entries(decided).filter(([part]) => isOpen(part)),
    ])
  const chosen = <Value>(part: string, agreed?: Value, decided?: Value) =>
    (isOpen(part) ? decided : undefined) ?? (isAgreed(part) ? agreed : undefined)
  const way = sides.find((side) => side.wayToAct !== undefined)?.wayToAct
  const inherited = first.quotes.filter(({ about }) => isAgreed(about))
  const isNew = (quote: Quote) => !inherited.some((other) => sameContent(other, quote))
  return {
    ...own,
    criteria: merged(first.criteria, own.criteria),
    fails: merged(first.fails, own.fails),
    correctness: chosen(CORRECTNESS, first.correctness, own.correctness),
    wayToAct: chosen(WAY, way, own.wayToAct),
    quotes: [...inherited, ...own.quotes.filter((quote) => isOpen(quote.about) && isNew(quote))],
  }
}
