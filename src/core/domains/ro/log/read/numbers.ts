import {
  EITHER_WAY,
  NUMERAL,
  readNumeral,
  styleOf,
  type DecimalMark,
} from '#core/io/intake/numerals'
import { leadingUnit } from '#core/io/intake/units'
import { readDecimal } from '#core/lib/text/numbers'
import { isFilled, type Cell } from './sheet'

const PLAIN = /^-?\d+(?:[.,]\d+)?$/
const WRITTEN = new RegExp(`^([-+−–]?) ?(${NUMERAL}|[.,]\\d+)\\.?(e[-+]?\\d+)? ?(\\D.*)?$`, 'i')
/** An hour meter's `1250:30`. */
const DURATION = /^(\d+):([0-5]\d)(?::([0-5]\d))?$/

export interface CellNumber {
  /** NaN for a number such as `1.200` while the decimal mark is not known. */
  value: number
  unit?: string
}

/** The number in a cell, with the unit typed after it. Undefined if the cell holds anything else. */
export function numberIn(cell: Cell, mark?: DecimalMark): CellNumber | undefined {
  if (typeof cell === 'number') return Number.isFinite(cell) ? { value: cell } : undefined
  if (PLAIN.test(cell) && !mayBeEither(cell)) return { value: Number(cell.replace(',', '.')) }
  const text = cell
    .replace(/^'/, '')
    .replace(/[０-９．，]/g, (wide) => wide.normalize('NFKC'))
    .replace(/(?<=\d)['’](?=\d{3})/g, ' ')
    .trim()
  const [, hours, minutes, seconds = 0] = DURATION.exec(text) ?? []
  if (hours) return { value: +hours + Number(minutes) / 60 + +seconds / 3600, unit: 'h' }
  const [, sign, numeral, exponent, unit] = WRITTEN.exec(text) ?? []
  if (!numeral || (unit && leadingUnit(unit)?.rest !== '')) return undefined
  const isDecimal = exponent || unit === '%' || /^[.,]/.test(numeral)
  const size = isDecimal
    ? readDecimal(numeral + (exponent ?? ''))
    : readNumeral(numeral, { mark })?.value
  if (size === undefined) return EITHER_WAY.test(numeral) ? { value: NaN, unit } : undefined
  return Number.isFinite(size) ? { value: sign && sign !== '+' ? -size : size, unit } : undefined
}

function mayBeEither(plain: string) {
  const mark = plain[plain.length - 4]
  return mark === '.' || mark === ','
}

export function isNumber(cell: Cell | undefined): boolean {
  return isFilled(cell) && numberIn(cell) !== undefined
}

/** The decimal mark that these cells show, if they agree. */
export function markShownBy(cells: Cell[]): DecimalMark | undefined {
  const typed = cells.filter((cell) => typeof cell === 'string' && !/e[-+]\d|%/.test(cell))
  return styleOf(typed.filter(isNumber).join(' | ')).mark
}

/** In a column of 985, 992 and `1.012`, the last is over a thousand. */
export function markBySize(cells: Cell[]): DecimalMark | undefined {
  const sizeOf = (cell: Cell, mark?: DecimalMark) => Math.abs(numberIn(cell, mark)?.value ?? 0)
  const unclear = cells.find((cell) => Number.isNaN(sizeOf(cell)))
  const clear = cells.map((cell) => sizeOf(cell)).filter((size) => size > 0)
  const typical = clear.sort((a, b) => a - b)[clear.length >> 1]
  if (unclear === undefined || !typical) return undefined
  return ([',', '.'] as const).find(
    (mark) => Math.abs(Math.log10(sizeOf(unclear, mark) / typical)) < 0.7,
  )
}

/** The worth of the last digit that a column's numbers use. */
export function stepOf(values: number[]): number {
  const decimals = [0, 1, 2, 3].find((digits) =>
    values.every((value) => !(Math.abs(value - Number(value.toFixed(digits))) > 1e-9)),
  )
  return 10 ** -(decimals ?? 4)
}
