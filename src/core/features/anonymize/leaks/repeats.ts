import { PhraseIndex, StretchIndex } from './search'
import { tighten, type Span, type TightText } from './tight'

/** In letters and digits; a Spanish word has about five. */
export interface Sensitivity {
  /** Any stretch this long of a longer text counts. */
  stretch: number
  /** A shorter text counts only whole, and only from this length. */
  least: number
}

const BY_CHANCE = [0, 1, 2, 3]

export interface Repeat<Owner> extends Span {
  owner: Owner
}

/** Finds where a text repeats any of many others, whatever its case, accents and spacing. */
export class Repeats<Owner> {
  private readonly stretches: StretchIndex<Owner>
  private readonly wholes: PhraseIndex<{ key: string; owner: Owner }>
  private readonly stretch: number

  constructor({ stretch, least }: Sensitivity, sources: [texts: string[], owner: Owner][]) {
    const owners = new Map(
      sources.flatMap(([texts, owner]) => texts.map((text) => [tighten(text), owner] as const)),
    )
    const keys = [...owners].filter(([key]) => key.length >= least)
    this.stretch = stretch
    this.stretches = new StretchIndex(
      keys.filter(([key]) => key.length >= stretch),
      stretch,
    )
    this.wholes = new PhraseIndex(
      keys.flatMap(([key, owner]) => (key.length < stretch ? { key, owner } : [])),
    )
  }

  /** `isKnown` says whether tightened text is public anyway, so that repeating it gives nothing away. */
  find(text: TightText, isKnown: (key: string) => boolean = () => false): Repeat<Owner>[] {
    const { stretch } = this
    const found: Repeat<Owner>[] = []
    const shared = this.stretches.sharedWith(text.key)
    for (const { first, last } of this.runsIn(text, shared))
      for (let at = first; at <= last; at++) {
        if (isKnown(text.key.slice(at, at + stretch))) continue
        const owner = this.stretches.ownerAt(shared.get(at) ?? 0)
        if (owner !== undefined) found.push({ ...text.widened(text.spanOf(at, stretch)), owner })
      }
    for (const { key, owner } of this.wholes.foundIn(text.key))
      if (!isKnown(key)) found.push(...text.occurrences(key).map((span) => ({ ...span, owner })))
    return found
  }

  /** Where matching stretches start, less the few letters that a neighbouring word shares by chance. */
  private *runsIn(text: TightText, shared: Map<number, number>) {
    for (const first of shared.keys()) {
      if (shared.has(first - 1)) continue
      let last = first
      while (shared.has(last + 1)) last++
      yield {
        first: first + (BY_CHANCE.find((skip) => text.startsWord(first + skip)) ?? 0),
        last: last - (BY_CHANCE.find((skip) => text.startsWord(last + this.stretch - skip)) ?? 0),
      }
    }
  }
}
