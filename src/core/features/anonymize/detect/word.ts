import type { Language } from '#core/lib/text/message'
import { CONNECTORS } from '../lexicon/grammar'
import { GEOGRAPHIC_WORDS, ORGANISATION_WORDS, PLANT_WORDS, TITLES } from '../lexicon/name-cues'
import { isFunctionWord, type Passage, type Token } from '../passage'

/**
 * How much a word looks like part of a name. `sure` is enough for a finding; `capital` is an
 * ordinary word with a capital that its position does not explain; `joins` only extends a name.
 */
export type Weight = 'none' | 'joins' | 'capital' | 'sure'

/** A token among its neighbours. */
export interface Word extends Token {
  index: number
  /** With its accents. */
  typed: string
  language: Language
  weight: Weight
  previous?: Word
  next?: Word
}

export function wordsOf({ tokens, language, typedAt }: Passage): Word[] {
  let previous: Word | undefined
  return tokens.map((token, index) => {
    // Spelled out: spreading the token here would take half the time of a scan.
    const { start, end, text, key, gap, shape, opens, shouted } = token
    const typed = typedAt(token)
    const word: Word = {
      start,
      end,
      text,
      key,
      gap,
      shape,
      opens,
      shouted,
      index,
      typed,
      language,
      weight: 'none',
      previous,
      next: undefined,
    }
    if (previous) previous.next = word
    return (previous = word)
  })
}

/** A word that says what kind of thing a name is: "río", "Talleres", "WTP", "Sra". */
export function isHeadWord(key: string): boolean {
  return (
    PLANT_WORDS.has(key) ||
    ORGANISATION_WORDS.has(key) ||
    GEOGRAPHIC_WORDS.has(key) ||
    TITLES.has(key)
  )
}

export function isSmallWord(key: string): boolean {
  return isFunctionWord(key) || CONNECTORS.has(key)
}

/** The word that a name follows, past its connectors: "río" in "río de la Plata". */
export function cueOf(word: Word): Word | undefined {
  let first = word
  for (let steps = 0; steps < 2 && first.gap === ' '; steps++)
    if (first.previous && CONNECTORS.has(first.previous.key)) first = first.previous
  const isAttached = /^[:,]?\s["“«]?$|^_$/.test(first.gap) || (first.gap === '. ' && !first.opens)
  return isAttached ? first.previous : undefined
}

/** The key of the next word, if only a space lies between. */
export function keyAfter({ next }: Word): string {
  return next?.gap === ' ' ? next.key : ''
}

/** "Tren 3" and "CAG-2" number a part of the plant. */
export function isTagged({ next }: Word): boolean {
  return next?.shape === 'number' && /^[ -]?$/.test(next.gap) && next.text.length < 4
}

export function isInitial({ gap, next, previous, shape }: Word): boolean {
  const standsApart = !previous || /[\s(.]$/.test(gap)
  return (
    shape === 'upper' &&
    standsApart &&
    previous?.shape !== 'number' &&
    /^['.]/.test(next?.gap ?? '.')
  )
}
