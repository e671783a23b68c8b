import {
  format,
  getFormatDateInfo,
  getFormatFromId,
  isDateFormat,
  isPercentFormat,
  isValidFormat,
} from 'numfmt'
import type { Language } from '#core/lib/text/message'

/** A cell as an xlsx stores it. */
export interface StoredCell {
  type: string
  value: string
  formula?: string
  formatId?: number
  formatCode?: string
  from1904: boolean
}

const DAYS_FROM_1900_TO_1904 = 1462
const DAYS_FROM_1900_TO_1970 = 25_569
/** Excel counts a 29 February 1900. */
const [LAST_ODD_DAY, YEAR_10000] = [61, 2_958_465]
/** Built-in formats whose look depends on the country: money, fractions and accounts. */
const LOCAL_FORMAT = /[$?]|_\)/
const ELAPSED = /\[(h+|m+|s+)\]/i

/**
 * With a language, the cell as Excel shows it there, rounded and with its unit. Without, its whole
 * value in plain digits. Either way a percentage, a month, a duration and an error stay what they are.
 */
export function textOfCell(cell: StoredCell, language?: Language): string {
  const { type, value, formula } = cell
  // A file that a script wrote has its formulas without their results.
  if (value === '') return formula === undefined || type === 'str' ? '' : `=${formula}`
  if (type === 'b')
    return language ? format('General', value === '1', { locale: language }) : `${value === '1'}`
  if (type === 'd') return value.replace(/T00:00:00(\.0+)?Z?$/, '')
  const number = Number(value)
  if (type !== 'n' || !Number.isFinite(number)) return value
  const pattern = patternOf(cell)
  if (isDateFormat(pattern)) return timeText(pattern, number, cell.from1904, language)
  if (language) return format(pattern, number, { locale: language, throws: false })
  return isPercentFormat(pattern) ? `${withoutNoise(number * 100)}%` : `${withoutNoise(number)}`
}

function patternOf({ formatId = 0, formatCode }: StoredCell) {
  if (formatCode) return isValidFormat(formatCode) ? formatCode : 'General'
  const builtIn = getFormatFromId(formatId)
  return LOCAL_FORMAT.test(builtIn) ? (/^#,##0[.0]*/.exec(builtIn)?.[0] ?? 'General') : builtIn
}

/** Excel keeps 15 digits; the rest is what binary fractions leave. */
function withoutNoise(number: number) {
  return Number.isInteger(number) ? number : Number(number.toPrecision(15))
}

/** Dates come as year-month-day, an order that nobody can take for another. */
function timeText(pattern: string, days: number, from1904: boolean, language?: Language) {
  const spelt = (as: string, serial = days) =>
    format(as, serial, { locale: language, throws: false })
  const { year, day, hours, seconds, ...shown } = getFormatDateInfo(pattern)
  // The library reports the "mm" of mm:ss as a month.
  const month = shown.month && (year || day || !seconds)
  const clock = seconds || !language ? 'hh:mm:ss' : 'hh:mm'
  if (ELAPSED.test(pattern)) return spelt(pattern)
  const serial = days + (from1904 ? DAYS_FROM_1900_TO_1904 : 0)
  if (!year && !month && !day && (language || days < 1)) return spelt(hours ? clock : pattern)
  if (year && !day) return spelt(month ? 'yyyy-mm' : 'yyyy', serial)
  // Excel supplies the year of a date that was typed without one.
  if (!year && (language || !day) && (month || day)) return spelt(pattern, serial)
  // A log has half a million of these, and the library takes five times as long.
  if (!language && serial > LAST_ODD_DAY && serial < YEAR_10000) {
    const moment = new Date(Math.round((serial - DAYS_FROM_1900_TO_1970) * 86_400) * 1000)
    const [date = '', hour] = moment.toISOString().split(/[T.]/)
    return days % 1 ? [date, hour].join(' ') : date
  }
  const hasTime = language ? hours : days % 1 !== 0
  return spelt(hasTime ? `yyyy-mm-dd ${clock}` : 'yyyy-mm-dd', serial)
}
