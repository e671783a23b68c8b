import { countWhere } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import { readDecimal } from '#core/lib/text/numbers'
import { DAY_ORDERS, readTimestamp, type DayOrder } from '#core/lib/text/timestamps'
import { sampleOf } from './sampling'
import { type Cell } from './sheet'

// A time is the plant's own clock, held as if it were UTC, so that no zone can move a day.

export const HOUR = 3_600_000
export const DAY = 24 * HOUR

/** How exactly a log tells its times. `count` is for days that are only numbered. */
export type Grain = 'time' | 'day' | 'month' | 'count'

const MONTH =
  '(?:ene(?:ro)?|jan(?:uary)?|feb(?:rero|ruary)?|mar(?:zo|ch)?|a[bp]r(?:il)?|mayo?|jun(?:io|e)?|jul(?:io|y)?|ago(?:sto)?|aug(?:ust)?|se[pt](?:t|t?iembre|tember)?|oct(?:ubre|ober)?|nov(?:iembre|ember)?|dic(?:iembre)?|dec(?:ember)?)(?![a-z])'
const WEEKDAY = String.raw`(?:lun|mar|mi[eé]|jue|vie|s[aá]b|dom|mon|tue|wed|thu|fri|sat|sun)[a-zé]*\.?,? `
const DAY_SHAPES = [
  String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?`,
  String.raw`\d\d?[-/.]\d\d?[-/.]\d{2,4}`,
  String.raw`\d{4}[-/]\d\d?|\d\d?/\d{1,4}`,
  String.raw`\d\d?(?:st|nd|rd|th)?[-/. ](?:de )?${MONTH}\.?(?:[-/., ]+(?:del? )?\d{2,4})?`,
  String.raw`${MONTH}[-/. ]+(?:del? )?\d{1,4}(?:st|nd|rd|th)?(?:[-/, ]+\d{2,4})?`,
].join('|')
const DATE = new RegExp(`^'?(?:${WEEKDAY})?(?:${DAY_SHAPES})(?:$|[T, ]+\\D{0,6}\\d\\d?:\\d)`, 'i')
const CLOCK_START = /(?:^|[T, ]+(?:at |a las |- )?)(?=\d\d?:\d\d)/
const ZONE = /(?<=\d|m) ?(?:z|utc|gmt|[a-z]{2,3}t|[+-]\d\d:?\d\d|[+-]\d\d)$|\s*h(?:rs?)?\.?$/i

export const isDate = (cell: Cell | undefined): boolean =>
  typeof cell === 'string' && cell.length < 60 && DATE.test(cell)

export const isClock = (cell: Cell | undefined): boolean =>
  typeof cell === 'string' && /^\d\d?:\d\d/.test(cell)

/** What the titles above a table, or its sheet's name, say of its dates. */
export function calendarIn(titles: string[]) {
  const find = (pattern: string) =>
    titles.map((title) => new RegExp(pattern).exec(fold(title))?.[0]).find(Boolean)
  return {
    day: find(String.raw`\b(?:\d{4}-\d\d-\d\d|\d\d?[-/.]\d\d?[-/.]\d{2,4})\b`),
    month: find(`\\b${MONTH}`),
    year: find(String.raw`\b(?:19|20)\d\d\b(?! ?m)`),
  }
}

/** Milliseconds since midnight, from `8:30`, `8:30 PM`, `0830`, `8` or a share of a day. */
function sinceMidnight(typed: string): number {
  const text = typed
    .replace(ZONE, '')
    .replace(/^(\d\d?)[.h]?([0-5]\d)$/, (whole, hour, minute) =>
      /^0\./.test(whole) ? whole : `${hour}:${minute}`,
    )
  const number = readDecimal(text)
  if (Number.isInteger(number)) return number >= 0 && number <= 24 ? number * HOUR : NaN
  if (number > 0 && number < 1) return Math.round(number * 86_400) * 1000
  if (/^24:00(:00)?$/.test(text)) return DAY
  return Date.parse(readTimestamp(`1970-01-01 ${text}`)?.iso ?? '')
}

/** A log repeats each of its days and hours many times. */
function remembering(read: (text: string) => number) {
  const known = new Map<string, number>()
  return (text: string) => {
    let value = known.get(text)
    if (value === undefined) known.set(text, (value = read(text)))
    return value
  }
}

function momentOf(text: string, order: DayOrder) {
  const read = (date: string) => readTimestamp(date, order)?.iso
  const bare = text.replace(/^'/, '')
  return Date.parse(read(bare) ?? read(bare.replace(new RegExp(`^${WEEKDAY}`, 'i'), '')) ?? '')
}

interface Form {
  grain?: Grain
  read(day: string, order: DayOrder): number
}

/** The ways to read a column's days, the most literal first. Titles supply what the cells lack. */
function formsUnder(titles: string[]): Form[] {
  const { day, month, year } = calendarIn(titles)
  const completed = (complete: (text: string) => string | undefined, grain?: Grain): Form => ({
    grain,
    read: (text, order) => momentOf(complete(text) ?? '', order),
  })
  return [
    completed((text) => text || day),
    completed((text) => year && `${text} ${year}`),
    completed((text) => year && month && `${text} ${month} ${year}`),
    completed((text) => {
      if (/^\d{4}\D\d\d?$/.test(text)) return `${text}-1`
      const [, number, ofYear] = /^(\d\d?)\/(\d{4})$/.exec(text) ?? []
      return /^\p{L}/u.test(text) ? `1 ${text}` : number && `${ofYear}-${number}-1`
    }, 'month'),
    { grain: 'count', read: (text) => (/^[-+]?\d{1,4}$/.test(text) ? Number(text) * DAY : NaN) },
  ]
}

export interface Times {
  /** NaN where a cell cannot be read. */
  values: Float64Array
  grain: Grain
  /** The order of day and month, where the dates would also do in the other. */
  assumed?: DayOrder
}

/** `clocks` are from a column of their own, if there is one. */
export function readTimes(
  dates: string[],
  clocks: string[] | undefined,
  titles: string[],
  given?: DayOrder,
): Times {
  const days: string[] = []
  const hours = new Float64Array(dates.length)
  const readClock = remembering(sinceMidnight)
  dates.forEach((text, at) => {
    const start = CLOCK_START.exec(text)
    const day = start ? text.slice(0, start.index) : text
    const clock = clocks?.[at] || (start && text.slice(start.index + start[0].length))
    // One string for a whole day's rows.
    days.push(day === days[at - 1] ? (days[at - 1] ?? day) : day)
    hours[at] = clock ? readClock(clock) : 0
  })

  const distinct = sampleOf([...new Set(days)], 2000)
  const options = formsUnder(titles).flatMap((form) =>
    (given ? [given] : DAY_ORDERS).map((order) => {
      const moments = distinct.map((day) => form.read(day, order))
      return { form, order, moments, read: countWhere(moments, Number.isFinite) }
    }),
  )
  const most = Math.max(...options.map(({ read }) => read))
  const fitting = options.filter(({ read }) => read === most)
  // "nov-24" is a month, though a year in the title would make it 24 November.
  const months = fitting.filter(({ form, moments }) => form.grain === 'month' && isMonthly(moments))
  const [first, second] = months.length ? months : fitting
  if (!first) return { values: hours.fill(NaN), grain: 'day' }
  const isOpen = second?.form === first.form && String(first.moments) !== String(second.moments)
  const { form, order } = isOpen && isSmoother(second.moments, first.moments) ? second : first

  const readDay = remembering((day) => form.read(day, order))
  const values = hours.map((hour, at) => readDay(days[at] ?? '') + hour)
  const hasHours = values.some((moment) => moment % DAY > 0)
  return {
    values,
    grain: form.grain ?? (hasHours ? 'time' : 'day'),
    assumed: isOpen ? order : undefined,
  }
}

function stepsIn(moments: number[]) {
  const read = moments.filter(Number.isFinite)
  return read.slice(1).map((moment, at) => Math.abs(moment - (read[at] ?? NaN)))
}

function isMonthly(moments: number[]) {
  return stepsIn(moments).every((step) => step < 200 * DAY)
}

/** A log goes on day by day: the wrong order of day and month makes it leap. */
function isSmoother(these: number[], those: number[]) {
  return Math.max(0, ...stepsIn(these)) < Math.max(0, ...stepsIn(those))
}

/** ISO 8601, no more exact than the log. A numbered day is a duration. */
export function isoOf(moment: number, grain: Grain): string {
  if (grain === 'count') {
    const days = Math.floor(moment / DAY)
    return `${days < 0 ? '-' : ''}P${Math.abs(days)}D`
  }
  return new Date(moment).toISOString().slice(0, { time: 19, day: 10, month: 7 }[grain])
}
