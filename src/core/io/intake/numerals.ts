import type { NumberNotes } from '#core/model/number-notes.schema'

export type DecimalMark = ',' | '.'

/** How one text writes its numbers, which is what settles a numeral such as `1.200`. */
export interface NumberStyle {
  mark?: DecimalMark
  separators?: NumberNotes['separators']
}

export interface Numeral {
  value: number
  /** The worth of the last digit written: 0.1 for `3,2`. */
  step: number
}

/** Source of a regular expression for digits with their separators, without sign. */
export const NUMERAL = String.raw`(?:\d{1,3}(?:[ \u00a0\u202f]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*)`

const STANDALONE = new RegExp(String.raw`(?<![\p{L}\d.,])${NUMERAL}`, 'gu')
/** `1.200`, whose separator may mark thousands or decimals. */
export const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/
const WELL_FORMED: Record<DecimalMark, RegExp> = {
  ',': /^(\d+|[1-9]\d{0,2}(?:[.\s]\d{3})+)(?:,(\d+))?$/,
  '.': /^(\d+|[1-9]\d{0,2}(?:[,\s]\d{3})+)(?:\.(\d+))?$/,
}

function readWithMark(numeral: string, mark: DecimalMark): Numeral | undefined {
  const [, whole, decimals = ''] = WELL_FORMED[mark].exec(numeral) ?? []
  if (whole === undefined) return undefined
  return { value: Number(`${whole.replace(/\D/g, '')}.${decimals}`), step: 10 ** -decimals.length }
}

/** Undefined for what is no number (`12.03.2024`), and for what the style leaves ambiguous. */
export function readNumeral(numeral: string, style: NumberStyle): Numeral | undefined {
  if (!EITHER_WAY.test(numeral)) return readWithMark(numeral, ',') ?? readWithMark(numeral, '.')
  const mark = answeredMark(numeral, style.separators) ?? style.mark
  return mark && readWithMark(numeral, mark)
}

export function isAmbiguous(numeral: string, style: NumberStyle): boolean {
  return EITHER_WAY.test(numeral) && !readNumeral(numeral, style)
}

/** A text has a decimal mark only if all that shows one, the author's answers included, agrees. */
export function styleOf(text: string, separators: NumberNotes['separators'] = {}): NumberStyle {
  const marks = new Set(
    numeralsIn(text).flatMap((numeral) => answeredMark(numeral, separators) ?? shownMark(numeral)),
  )
  return marks.size === 1 ? { mark: [...marks][0], separators } : { separators }
}

export interface SeparatorQuestion {
  numeral: string
  thousands: number
  decimal: number
  answer?: 'thousands' | 'decimal'
}

/** The numerals that only the author can settle, and those already settled, once each. */
export function separatorQuestions(text: string, style: NumberStyle): SeparatorQuestion[] {
  return [...new Set(numeralsIn(text))].flatMap((numeral) => {
    const answer = style.separators?.[numeral]
    if (!answer && !isAmbiguous(numeral, style)) return []
    const thousands = Number(numeral.replace(/\D/, ''))
    return [{ numeral, thousands, decimal: thousands / 1000, ...(answer && { answer }) }]
  })
}

function numeralsIn(text: string): string[] {
  return text.match(STANDALONE) ?? []
}

function shownMark(numeral: string): DecimalMark[] {
  const marks = ([',', '.'] as const).filter((mark) => WELL_FORMED[mark].test(numeral))
  return marks.length === 1 ? marks : []
}

function answeredMark(numeral: string, separators: NumberStyle['separators']) {
  const answer = separators?.[numeral]
  if (!answer) return undefined
  return numeral.includes(',') === (answer === 'decimal') ? ',' : '.'
}
