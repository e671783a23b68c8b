import { fold } from './fold'
import { readDecimal } from './numbers'

export const DAY_ORDERS = ['dayFirst', 'monthFirst'] as const
export type DayOrder = (typeof DAY_ORDERS)[number]

const MONTHS = 'ene|jan feb mar abr|apr may jun jul ago|aug sep|set oct nov dic|dec'
  .split(' ')
  .map((names) => new RegExp(`^(${names})[a-z]{0,7}$`))
const TIME =
  /(?:t|,? (?:at |a las )?)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(?:([ap])\.? ?m\.?)? ?(?:z|utc|gmt)?(?:([+-]\d\d):?(\d\d)?)?$/
const WEEKDAY = /^(lun|mar|mie|jue|vie|sab|dom|mon|tue|wed|thu|fri|sat|sun)[a-z]*, /
const TWO_NUMBERS = /^(\d{1,2})[-/.](\d{1,2})[-/.]\d{2}/

/** The order that some of these dates prove, as 25/03/2026 does, if none proves the other. */
export function dayOrderOf(texts: string[]): DayOrder | undefined {
  const pairs = texts.map((text) => TWO_NUMBERS.exec(text.trim()))
  const [dayFirst, monthFirst] = [1, 2].map((at) => pairs.some((pair) => Number(pair?.[at]) > 12))
  return dayFirst === monthFirst ? undefined : dayFirst ? 'dayFirst' : 'monthFirst'
}

/**
 * A date, perhaps with a time, as people and programs write it. With no zone it is taken as UTC.
 * 03/04/2026 is ambiguous unless `order` says how to read it.
 */
export function readTimestamp(
  text: string,
  order?: DayOrder,
): { iso: string; ambiguous?: undefined } | { iso?: undefined; ambiguous: true } | undefined {
  if (text.length > 80) return undefined
  const words = fold(text).replace(WEEKDAY, '')
  if (/^1\d{9}(\d{3}|\.\d+)?$/.test(words)) return { iso: isoOf(Number(words.slice(0, 10)) * 1000) }
  // A spreadsheet's cell that lost its format: days since 1899, from 2009 to 2064.
  if (/^[45]\d{4}([.,]\d+)?$/.test(words))
    return { iso: isoOf(Math.round((readDecimal(words) - 25_569) * 86_400) * 1000) }
  const time = TIME.exec(words)
  const day = dayOf(words.slice(0, time?.index), order ?? dayOrderOf([words]))
  if (day === 'ambiguous') return { ambiguous: true }
  const since = time ? millisecondsOf(time) : 0
  return day === undefined || since === undefined ? undefined : { iso: isoOf(day + since) }
}

const isoOf = (moment: number) => new Date(moment).toISOString().replace('.000Z', 'Z')

function dayOf(text: string, order?: DayOrder) {
  const parts = text
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(?<=\d)(st|nd|rd|th)\b/, '')
    .split(/[-/., ]+/)
    .filter((part) => !/^(del?|of|)$/.test(part))
  if (parts.length !== 3) return undefined
  const [a = '', b = '', c = ''] = parts
  const named = (part: string) => MONTHS.findIndex((month) => month.test(part)) + 1
  if (/^\d{4}$/.test(a)) return realDay(a, named(b) || Number(b), c)
  if (named(b)) return realDay(c, named(b), a)
  if (named(a)) return realDay(c, named(a), b)
  const readings = { dayFirst: realDay(c, Number(b), a), monthFirst: realDay(c, Number(a), b) }
  if (order) return readings[order]
  return readings.dayFirst === readings.monthFirst ? readings.dayFirst : 'ambiguous'
}

function realDay(year: string, month: number, day: string) {
  if (!/^(19|20)?\d\d$/.test(year) || !/^\d\d?$/.test(day)) return undefined
  const date = new Date(Date.UTC(Number(year.padStart(4, '20')), month - 1, Number(day)))
  return date.getUTCMonth() === month - 1 ? date.getTime() : undefined
}

function millisecondsOf([
  ,
  hours,
  minutes,
  seconds = '0',
  half,
  zone = '0',
  zoneMinutes = '0',
]: RegExpExecArray) {
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59)
    return undefined
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours)
  const offset = Number(zone) * 60 + Number(zoneMinutes) * (zone.startsWith('-') ? -1 : 1)
  return ((hour * 60 + Number(minutes) - offset) * 60 + Number(seconds)) * 1000
}
