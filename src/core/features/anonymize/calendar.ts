/** A date as far as the text gives it. Months count from 1. */
export interface DateMention {
  year?: number
  month?: number
  day?: number
  /** Written as two numbers that could change places, like 03/04. */
  ambiguous?: boolean
  /** Written as two numbers of which only one can be the month. */
  order?: 'dayFirst' | 'monthFirst'
}

export interface Day {
  year?: number
  month: number
  day: number
}

const DAY_MS = 86_400_000
/** A leap year, so that every day and month exists in it. */
const ANY_YEAR = 2004

export function isDay(date: DateMention): date is Day {
  return date.day !== undefined && date.month !== undefined
}

export function dayNumber({ year = ANY_YEAR, month, day }: Day): number {
  return Date.UTC(year, month - 1, day) / DAY_MS
}

export function exists(date: Day): boolean {
  const real = new Date(dayNumber(date) * DAY_MS)
  return real.getUTCMonth() + 1 === date.month && real.getUTCDate() === date.day
}

/** ISO 8601, which writes a day without a year as `--03-14`. */
export function formatDay({ year, month, day }: Day): string {
  return [year ?? '-', ...[month, day].map((part) => String(part).padStart(2, '0'))].join('-')
}

export function parseDay(text: string | undefined): Day | undefined {
  const [, year, month, day] = /^(\d{4}|-)-(\d\d)-(\d\d)$/.exec(text ?? '') ?? []
  const date = { year: Number(year) || undefined, month: Number(month), day: Number(day) }
  return exists(date) ? date : undefined
}

/** The year that brings a day and month closest to another day. */
export function yearNearest(date: Day, other: Day): number {
  const { year = ANY_YEAR } = other
  const distance = (year: number) => Math.abs(dayNumber({ ...date, year }) - dayNumber(other))
  return [year - 1, year + 1].reduce(
    (best, next) => (distance(next) < distance(best) ? next : best),
    year,
  )
}
