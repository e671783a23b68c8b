import { fold } from '#core/lib/text/fold'
import type { Localized } from '#core/lib/text/message'
import type { GoldAnswer } from '#core/model/case.schema'
import type { RubricPack } from '#core/model/pack.schema'
import { goldLines } from './guide'
import type { Span } from './passages'
import { escapePattern, wholeWords } from './patterns'

/** Words worth a second look. A hint never scores. */
export interface Hint extends Span {
  /** The kind of hazard. Absent for one of the gold's anchors. */
  hazard?: Localized
}

const ACCENTED: Record<string, string> = {
  a: 'áàâä',
  e: 'éèêë',
  i: 'íìîï',
  o: 'óòôö',
  u: 'úùûü',
  n: 'ñ',
  c: 'ç',
}

export function hintFinder(pack: RubricPack, gold: GoldAnswer): (text: string) => Hint[] {
  const anchors = Object.keys(gold).flatMap((field) =>
    goldLines(gold, field).flatMap((line) => line.anchors),
  )
  const searches = [
    { hazard: undefined, terms: anchors },
    ...pack.hazards.map(({ name, terms }) => ({ hazard: name, terms })),
  ].flatMap(({ hazard, terms }) => {
    const patterns = terms
      .flatMap(spellingsOf)
      .filter(Boolean)
      .sort((a, b) => b.length - a.length)
      .map(patternOf)
    return patterns.length ? { hazard, pattern: wholeWords(patterns) } : []
  })
  return (text) =>
    searches.flatMap(({ hazard, pattern }) =>
      [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
        start: index,
        end: index + found.length,
        hazard,
      })),
    )
}

/** Folding also turns `ª` and `³` into `a` and `3`, which the text may well keep. */
function spellingsOf(term: string) {
  const asTyped = term
    .replace(/[\p{Ll}\p{Lu}]\p{M}*/gu, fold)
    .trim()
    .replace(/\s+/g, ' ')
  return [...new Set([fold(term), asTyped])]
}

/** Matches the text as it stands, with or without accents and in the plural, so offsets stay true. */
function patternOf(folded: string) {
  const letters = escapePattern(folded)
    .replace(/[aeiounc]/g, (letter) => `[${letter}${ACCENTED[letter]}][\\u0300-\\u036f]?`)
    .replaceAll(' ', '\\s+')
  return `${letters}(?:e?s)?`
}

export interface Piece {
  text: string
  hazard?: Localized
  anchor: boolean
  quoted: boolean
}

/** Cuts a text wherever a hint or a quote starts or ends. Joined again, the pieces are the text. */
export function piecesOf(text: string, hints: Hint[], quotes: Span[]): Piece[] {
  const ends = [...hints, ...quotes].flatMap(({ start, end }) => [start, end])
  const cuts = [...new Set([0, text.length, ...ends])]
    .filter((at) => at <= text.length)
    .sort((a, b) => a - b)
  const place = new Map(cuts.map((cut, at) => [cut, at]))
  const pieces = cuts
    .slice(1)
    .map((end, at): Piece => ({ text: text.slice(cuts[at], end), anchor: false, quoted: false }))
  const within = ({ start, end }: Span) =>
    pieces.slice(place.get(start) ?? pieces.length, place.get(end))
  for (const hint of hints)
    for (const piece of within(hint))
      if (hint.hazard) piece.hazard = hint.hazard
      else piece.anchor = true
  for (const piece of quotes.flatMap(within)) piece.quoted = true
  return pieces
}

/** About a screenful, ending with a line or a sentence. */
const BLOCK = /[^]{2000,}?(?:\n|\. |$)|[^]+/g

/** The pieces of a text, in blocks that a page can lay out one at a time. */
export function blocksOf(text: string, hints: Hint[], quotes: Span[]): Piece[][] {
  return [...text.matchAll(BLOCK)].map(({ index, 0: block }) => {
    const within = <Marked extends Span>(spans: Marked[]) =>
      spans
        .filter(({ start, end }) => end > index && start < index + block.length)
        .map((span) => ({ ...span, start: Math.max(0, span.start - index), end: span.end - index }))
    return piecesOf(block, within(hints), within(quotes))
  })
}
