import type { Language } from '#core/lib/text/message'
import type { IdentifierKind } from '#core/model/privacy.schema'
import { CONNECTORS } from '../lexicon/grammar'
import { isGeneric, isInDictionary, isSpanishName, usageOf } from '../lexicon/lookup'
import { GEOGRAPHIC_WORDS, ORGANISATION_WORDS, PLANT_WORDS, TITLES } from '../lexicon/name-cues'
import type { Usage } from '../lexicon/usage-marks'
import { isFunctionWord, type Passage, type Token } from '../passage'

/**
 * How much a word looks like part of a name. `sure` is enough for a finding; `capital` is an
 * ordinary word with a capital that its position does not explain; `joins` only extends a name.
 */
export type Weight = 'none' | 'joins' | 'capital' | 'sure'

/** A token among its neighbours. */
export interface Word extends Token, Usage {
  index: number
  /** With its accents. */
  typed: string
  language: Language
  /** In no list, and not built as ordinary words are. */
  isUnknown: boolean
  /** On a line typed without care for capitals, where a name has none. */
  careless: boolean
  /** What a form's label or a column's heading says that it is. */
  field?: IdentifierKind
  weight: Weight
  previous?: Word
  next?: Word
}

const LETTERED = /^(?:tren|turno|bastidor|bomba|linea|filtro|pozo|tubo|train|shift|rack|pump|skid)$/
const NO_NAME: Usage = { nameness: 0, sort: 'other' }
const UNKNOWN: Usage = { nameness: 2, sort: 'other' }

export function wordsOf({ tokens, language, typedAt, plain }: Passage): Word[] {
  const usages = new Map<string, Usage>()
  const careless = carelessLines(plain)
  let previous: Word | undefined
  return tokens.map((token, index) => {
    // Spelled out: spreading the token here would take half the time of a scan.
    const { start, end, text, key, gap, shape, opens, shouted } = token
    const typed = typedAt(token)
    const isPlain = shape === 'number' || isSmallWord(key)
    const usage = usages.get(key) ?? (isPlain ? NO_NAME : (usageOf(language, key) ?? UNKNOWN))
    usages.set(key, usage)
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
      nameness: usage.nameness,
      sort: usage.sort,
      isUnknown: usage === UNKNOWN,
      careless: careless[start] === 1,
      field: undefined,
      weight: 'none',
      previous,
      next: undefined,
    }
    if (previous) previous.next = word
    return (previous = word)
  })
}

/** A chat's message, or a line that starts in lower case and has no capital inside a sentence. */
function carelessLines(plain: string) {
  const careless = new Uint8Array(plain.length)
  let isWrapped = false
  for (const { 0: line, index } of plain.matchAll(/.+/g)) {
    const isMessage = /^.{0,12}\d:\d\d[^a-z]{0,8}(?:[ap]\W{0,2}m\W{1,3})?[\]-] [^:]{1,40}: /i.test(
      line,
    )
    const isLower = /^[^A-Za-z]*[a-z]+\b/.test(line) && !/[a-z,] [A-Z][a-z]{2}/.test(line)
    if (isMessage || (isLower && !isWrapped)) careless.fill(1, index, index + line.length)
    isWrapped = !careless[index] && /[A-Z][a-z].{40,}[a-z,]$/.test(line.slice(-200))
  }
  return careless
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

/** The lists have given names from everywhere, and many are Spanish words: "vino", "deja". */
export function isFirstName({ key, sort, nameness, language }: Word): boolean {
  return language === 'es' && nameness < 2 ? isSpanishName(key) : sort === 'given'
}

/** Joined to a number, as in a formula or a tag: "CaCO₃", "xv-12". */
export function opensCode({ next }: Word): boolean {
  return /^[₀-₉⁺⁻]/.test(next?.gap ?? '') || (next?.shape === 'number' && /^-?$/.test(next.gap))
}

/** A few capitals that are no word, formula or term of the trade. */
export function isAcronym(word: Word): boolean {
  const { key, shape, shouted } = word
  if (shape !== 'upper' || key.length < 2 || key.length > 4 || isGeneric(key)) return false
  return (
    !isSmallWord(key) && !((shouted || key.length > 3) && isInDictionary(key)) && !opensCode(word)
  )
}

export function isInitial({ key, gap, next, previous, shape, typed, careless }: Word): boolean {
  if (/^mª$/i.test(typed) || (key === 'a' && gap === '.' && previous?.key === 'm')) return true
  const standsApart = !previous || /[\s(.]$/.test(gap)
  // "Tren C. Sin novedad"
  const isPartOfPlant = /^[a-f]$/.test(key) && gap === ' ' && LETTERED.test(previous?.key ?? '')
  return (
    !isPartOfPlant &&
    (shape === 'upper' || (careless && next?.gap === '. ')) &&
    standsApart &&
    previous?.shape !== 'number' &&
    /^['.]/.test(next?.gap ?? '.')
  )
}
