import { loaded } from '#core/lib/packed'
import { encodeText } from '#core/lib/text/decode'

/** Offsets in a text, in UTF-16 units. */
export interface Span {
  start: number
  end: number
}

/** What is left of one character, in UTF-8. */
function tightBytesOf(point: number): number[] {
  const tight = String.fromCodePoint(point)
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/[^\p{L}\p{N}]+/gu, '')
  return [...encodeText(tight)]
}

const ASCII = Uint8Array.from({ length: 128 }, (_, point) => tightBytesOf(point)[0] ?? 0)
const others = new Map<number, number[]>()
const UTF_8 = new TextDecoder()
const PIECE_BYTES = 2 ** 16
/** With room for the most that one more character can give. */
const piece = new Uint8Array(PIECE_BYTES + 128)

/**
 * A text's letters and digits alone, in lower case and without accents. A release is hundreds of
 * megabytes, on which replacing by patterns takes six times as long.
 */
export function tighten(text: string): string {
  let key = ''
  for (let at = 0; at < text.length;) {
    let length = 0
    while (at < text.length && length < PIECE_BYTES) {
      const unit = text.charCodeAt(at++)
      if (unit < ASCII.length) {
        const byte = (piece[length] = ASCII[unit] as number)
        length += Number(byte > 0)
        continue
      }
      const point = text.codePointAt(at - 1) as number
      if (point !== unit) at++
      let bytes = others.get(point)
      if (!bytes) others.set(point, (bytes = tightBytesOf(point)))
      for (const byte of bytes) piece[length++] = byte
    }
    key += UTF_8.decode(piece.subarray(0, length))
  }
  return key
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
