import type { IdentifierKind } from '#core/model/privacy.schema'
import type { DateMention } from '../calendar'
import type { ProductCategory } from '../categories'
import type { Passage } from '../passage'

export interface Range {
  start: number
  end: number
}

/** An identifier in a passage's plain text. */
export interface Span extends Range {
  kind: IdentifierKind
  /** The name itself, among words that stay: "desaladora de |Cala Honda|". */
  inner?: Range
  /** What it names, where that is not its own text. */
  identity?: string
  category?: ProductCategory
  /** Nothing beside it says that it is of this kind. */
  isGuess?: boolean
  /** A Spanish adjective of place, whose label comes after "de". */
  adjective?: boolean
  /** One date, or both ends of a range. */
  dates?: DateMention[]
}

/** The spans of one passage. Detectors run from the surest down, and the first claim holds. */
export class Claims {
  readonly spans: Span[] = []
  private readonly taken: Uint8Array

  constructor(readonly passage: Passage) {
    this.taken = new Uint8Array(passage.plain.length)
  }

  copy(): Claims {
    const copy = new Claims(this.passage)
    for (const span of this.spans) copy.spans.push(span)
    copy.taken.set(this.taken)
    return copy
  }

  isFree({ start, end }: Range): boolean {
    for (let at = start; at < end; at++) if (this.taken[at]) return false
    return true
  }

  /** Keeps later detectors away from text that is no identifier. */
  reserve({ start, end }: Range): void {
    this.taken.fill(1, start, end)
  }

  add(span: Span): void {
    if (!this.isFree(span)) return
    this.reserve(span)
    this.spans.push(span)
  }

  addMatches(
    kind: IdentifierKind,
    text: string,
    pattern: RegExp,
    accepts: (found: string, range: Range) => boolean = () => true,
  ): void {
    for (const match of text.matchAll(pattern)) {
      const range = rangeOf(match)
      if (accepts(text.slice(range.start, range.end), range)) this.add({ kind, ...range })
    }
  }
}

/** The range of a match, or of its closing group `it`. */
export function rangeOf({ 0: whole, index, groups }: RegExpExecArray): Range {
  const end = index + whole.length
  return { start: end - (groups?.it ?? whole).length, end }
}

export function textBefore(text: string, at: number, length = 40): string {
  return text.slice(Math.max(0, at - length), at)
}

export function countDigits(text: string): number {
  return text.replace(/\D/g, '').length
}

/** A global pattern that matches any line of a list of patterns. */
export function anyLine(lines: string, before = '', after = ''): RegExp {
  return new RegExp(`${before}(?:${lines.trim().replace(/\n\s*/g, '|')})${after}`, 'g')
}
