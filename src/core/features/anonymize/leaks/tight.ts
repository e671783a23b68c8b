import { loaded } from '#core/lib/packed'

/** Offsets in a text, in UTF-16 units. */
export interface Span {
  start: number
  end: number
}

/** Replacing in a longer text takes many times its size in memory. */
const LONG_TEXT = 2 ** 18

/** A text's letters and digits alone, in lower case and without accents. */
export function tighten(text: string): string {
  if (text.length <= LONG_TEXT) return tightenAtOnce(text)
  const parts: string[] = []
  for (let start = 0, end; start < text.length; start = end) {
    end = text.indexOf('\n', start + LONG_TEXT) + 1 || text.length
    parts.push(tightenAtOnce(text.slice(start, end)))
  }
  return parts.join('')
}

function tightenAtOnce(text: string) {
  // Normalising is slow, so the common characters are spared it.
  return text
    .replace(/[^\0-\x7f]+/g, tightenRare)
    .toLowerCase()
    .replace(/[\0-/:-`{-\x7f]+/g, '')
}

const MOST_REMEMBERED = 10_000
const tightened = new Map<string, string>()

function tightenRare(characters: string) {
  let tight = tightened.get(characters)
  if (tight !== undefined) return tight
  tight = characters
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/[^\p{L}\p{N}]+/gu, '')
  if (characters.length < 4 && tightened.size < MOST_REMEMBERED) tightened.set(characters, tight)
  return tight
}

const PLAIN_OR_CHARACTER = /([a-zA-Z0-9]+)(?!\p{M})|[^\0-/:-@[-`{-\x7f\p{M}]\p{M}*/gu
const IN_WORD = /[\p{L}\p{N}\p{M}]/u

/** A tightened text that remembers where each of its characters came from. */
export class TightText {
  readonly key: string
  /** By place in the key: where its character starts in the text, and where it ends. */
  private origins?: { starts: Int32Array; ends: Int32Array }

  constructor(readonly text: string) {
    this.key = tighten(text)
  }

  /** Where a stretch of the key stands in the text. */
  spanOf(from: number, length: number): Span {
    const { starts, ends } = (this.origins ??= this.trace())
    return { start: starts[from] ?? 0, end: ends[from + length - 1] ?? 0 }
  }

  /** The end of the key counts too. */
  startsWord(at: number): boolean {
    return at >= this.key.length || !IN_WORD.test(this.text.charAt(this.spanOf(at, 1).start - 1))
  }

  /** A span grown to whole words. */
  widened({ start, end }: Span): Span {
    while (IN_WORD.test(this.text.charAt(start - 1))) start--
    while (IN_WORD.test(this.text.charAt(end))) end++
    return { start, end }
  }

  /** Every place where a tightened phrase stands as whole words. */
  occurrences(phrase: string): Span[] {
    const found: Span[] = []
    for (let at = this.key.indexOf(phrase); at >= 0; at = this.key.indexOf(phrase, at + 1)) {
      const span = this.spanOf(at, phrase.length)
      const whole = this.widened(span)
      if (whole.start === span.start && whole.end === span.end) found.push(span)
    }
    return found
  }

  /** Whether it says these words, however they are spelled. */
  has(words: string): boolean {
    const phrase = tighten(words)
    return phrase !== '' && this.occurrences(phrase).length > 0
  }

  private trace() {
    const [starts, ends] = [new Int32Array(this.key.length), new Int32Array(this.key.length)]
    let at = 0
    // A run of plain letters is one match, or a file of many megabytes would take seconds.
    for (const { 0: found, 1: plain, index } of this.text.matchAll(PLAIN_OR_CHARACTER))
      for (let step = 0, count = plain?.length ?? tighten(found).length; step < count; step++) {
        starts[at] = plain ? index + step : index
        ends[at++] = index + (plain ? step + 1 : found.length)
      }
    return { starts, ends }
  }
}

/** In order, with those that overlap or that no word separates made one. */
export function joinSpans(text: string, spans: Span[]): Span[] {
  const joined: Span[] = []
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1)
    if (last && !IN_WORD.test(text.slice(last.end, start))) last.end = Math.max(last.end, end)
    else joined.push({ start, end })
  }
  return joined
}

export const OMISSION = '[…]'

export function withoutSpans(text: string, spans: Span[]): string {
  return joinSpans(text, spans).reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + OMISSION + rest.slice(end),
    text,
  )
}

/** Every text inside a value, however deep. */
export function textsIn(value: unknown): string[] {
  const texts: string[] = []
  const gather = (part: unknown) => {
    if (typeof part === 'string') texts.push(part)
    else if (typeof part === 'object' && part) Object.values(loaded(part)).forEach(gather)
  }
  gather(value)
  return texts
}
