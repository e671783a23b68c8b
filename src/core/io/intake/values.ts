import { fold } from '#core/lib/text/fold'
import { readDecimal } from '#core/lib/text/numbers'
import { isAmbiguous, NUMERAL, readNumeral, type NumberStyle } from './numerals'
import { leadingUnit, toBaseUnit, type Dimension, type Unit } from './units'

/** A number as understood, in the base unit of its dimension. What was typed is never changed. */
export interface Quantity {
  kind: 'exact' | 'approximate' | 'below' | 'above' | 'range'
  /** The number, the limit, or the middle of the range. */
  value: number
  /** The least and the most that it can stand for, given its form and its rounding. */
  low: number
  high: number
  /** The worth of its last digit. */
  step: number
  /** Absent for a bare number and for a unit that is not known. */
  dimension?: Dimension
  /** What follows the number and its unit, such as `como CaCO₃`. */
  note: string
}

export type Value = Quantity | { kind: 'missing' | 'text' | 'ambiguous' }

const MISSING =
  /^(|[-–—?]+|n[/.]? ?[ad]\.?|s[/.]d\.?|sin (datos?|medir|medida)|no (medid[oa]|disponible|aplica|data)|not (measured|available))$/
const SIGNED = String.raw`([-+−–]?) ?(${NUMERAL})`
const QUALIFIERS = {
  approximate: String.raw`[~≈∼]|aprox\.?|approx\.?|unos|about|ca\.`,
  below: '<=?|≤|menos de|less than',
  above: '>=?|≥|más de|more than',
}
const QUALIFIER = `(?:(${Object.values(QUALIFIERS).join(')|(')}))?`
const SECOND = String.raw`(?:\s*(±|[-–—]|a(?= )|to(?= ))\s*${SIGNED})?`
const QUANTITY = String.raw`${QUALIFIER}\s*${SIGNED}${SECOND}`
const AT_START = new RegExp(`^${QUANTITY}`, 'iu')
const ANYWHERE = new RegExp(String.raw`(?<![\p{L}\d.,])${QUANTITY}`, 'giu')

/** `~250` is taken to be good to one part in twenty. */
const APPROXIMATE_SHARE = 0.05

/** One cell. `impliedUnit` is for tables that give units in a column or in the row's name. */
export function readValue(cell: string, style: NumberStyle, impliedUnit?: Unit): Value {
  const text = plainDigits(cell.trim())
  if (isMissing(text)) return { kind: 'missing' }
  const match = AT_START.exec(text)
  if (!match) return { kind: 'text' }
  const value = valueOf(match, text.slice(match[0].length), style, impliedUnit)
  // In `0,8 → 1,1 bar` or `3 × 10⁴`, the first number alone would be a misreading.
  const continues =
    'note' in value && /(?<![\p{L}\d])\d|^\p{L}\d|^[\p{No}⁻]/u.test(unbracketed(value.note))
  return continues ? { kind: 'text' } : value
}

export const isMissing = (text: string): boolean => MISSING.test(fold(text))

/** A difference, in which a scale's zero plays no part: a rise of 9 °F is one of 5 °C. */
export function readChange(text: string, style: NumberStyle): Value {
  const [change, zero] = [readValue(text, style), readValue(text.replace(/\d/g, '0'), style)]
  if (!isQuantity(change) || !isQuantity(zero)) return change
  const { value, low, high } = change
  return { ...change, value: value - zero.value, low: low - zero.value, high: high - zero.value }
}

/** Every quantity in a running text, with where it starts. */
export function quantitiesIn(text: string, style: NumberStyle): (Quantity & { at: number })[] {
  return [...text.matchAll(ANYWHERE)].flatMap((match) => {
    const end = match.index + match[0].length
    const value = valueOf(match, text.slice(end, end + 40), style)
    return isQuantity(value) ? [{ ...value, at: match.index + match[0].search(/\S/) }] : []
  })
}

export function isQuantity(value: Value | undefined): value is Quantity {
  return value !== undefined && 'value' in value
}

/** Full-width digits, and the `5,60E+04` of a spreadsheet, as ordinary ones. */
function plainDigits(text: string) {
  return text
    .replace(/[０-９．，]/g, (character) => character.normalize('NFKC'))
    .replace(/\b\d(?:[.,]\d+)?e[-+]?\d{1,2}\b/i, (written) => {
      const digits = readDecimal(written).toLocaleString('en', {
        useGrouping: false,
        maximumSignificantDigits: 15,
      })
      // A fourth decimal keeps the point from passing for a thousands separator.
      return digits.replace(/\.\d{3}$/, '$&0')
    })
}

function unbracketed(text: string) {
  return text.replace(/\([^)]*\)/g, '')
}

function valueOf(match: string[], after: string, style: NumberStyle, implied?: Unit): Value {
  const [, approximate, below, above, sign, first = '', joint, secondSign, second] = match
  if ([first, second].some((numeral) => numeral && isAmbiguous(numeral, style)))
    return { kind: 'ambiguous' }
  const from = readNumeral(first, style)
  const to = second ? readNumeral(second, style) : from
  if (!from || !to) return { kind: 'text' }

  const typed = leadingUnit(after)
  const note = (typed?.rest ?? after).trim()
  const unit = typed?.unit ?? (unbracketed(note) ? undefined : implied)
  const a = signed(sign, from.value)
  const b = second ? signed(secondSign, to.value) : a
  const [one, other] = joint === '±' ? [a - b, a + b] : [Math.min(a, b), Math.max(a, b)]
  const [least, most] = [toBaseUnit(one, unit), toBaseUnit(other, unit)]
  const value = (least + most) / 2
  const step = from.step * (unit?.factor ?? 1)
  const slack = Math.max(step / 2, approximate ? Math.abs(value) * APPROXIMATE_SHARE : 0)
  const common = { value, step, dimension: unit?.dimension, note }
  if (below) return { ...common, kind: 'below', low: -Infinity, high: most }
  if (above) return { ...common, kind: 'above', low: least, high: Infinity }
  const kind = second ? 'range' : approximate ? 'approximate' : 'exact'
  return { ...common, kind, low: least - slack, high: most + slack }
}

function signed(sign: string | undefined, value: number) {
  return sign && sign !== '+' ? -value : value
}
