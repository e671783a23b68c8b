import type { Language } from '#core/lib/text/message'
import { dayNumber, exists, isDay, yearNearest, type DateMention, type Day } from './calendar'

const UNITS = {
  es: { day: 'día', month: 'mes', year: 'año' },
  en: { day: 'day', month: 'month', year: 'year' },
}
/** A date without a year is taken to be at most this many months after day 0. */
const MONTHS_AHEAD = 2

/** A case's dates, read together and counted from its day 0. */
export class Timeline {
  readonly dayZero: Day | undefined
  private readonly monthFirst: boolean
  private readonly fullDays: Day[]

  /** Without a given day 0, it is the last day mentioned. */
  constructor(
    mentions: DateMention[],
    private readonly language: Language,
    dayZero?: Day,
  ) {
    const orders = new Set(mentions.map(({ order }) => order))
    this.monthFirst = orders.has('monthFirst') && !orders.has('dayFirst')
    const days = mentions.map((mention) => this.read(mention)).filter(isDay)
    this.fullDays = days.filter(({ year }) => year)
    this.dayZero = dayZero ?? this.lastOf(days)
  }

  /** Day first, unless the case's other dates show that it puts the month first. */
  read(mention: DateMention): DateMention {
    const { ambiguous, day, month } = mention
    return ambiguous && this.monthFirst ? { ...mention, day: month, month: day } : mention
  }

  /** "día -14", "mes -3" or "año -5", as exact as the mention was. */
  relative(mention: DateMention): string | undefined {
    const { dayZero } = this
    const date = this.read(mention)
    if (!dayZero || (date.year && !dayZero.year)) return undefined
    if (isDay(date))
      return this.say('day', dayNumber(this.withYear(date, dayZero)) - dayNumber(dayZero))
    const years = (date.year ?? 0) - (dayZero.year ?? 0)
    if (!date.month) return date.year ? this.say('year', years) : undefined
    const months = date.month - dayZero.month
    return this.say(
      'month',
      date.year ? years * 12 + months : ((months - MONTHS_AHEAD - 12) % 12) + MONTHS_AHEAD,
    )
  }

  private lastOf(days: Day[]) {
    const reference = this.fullDays[0] ?? days[0]
    if (!reference) return undefined
    const dated = days
      .map((day) => ({ ...day, year: day.year ?? yearNearest(day, reference) }))
      .filter(exists)
    const last = dated.toSorted((a, b) => dayNumber(a) - dayNumber(b)).at(-1)
    return last && { ...last, year: reference.year && last.year }
  }

  private withYear(date: Day, dayZero: Day): Day {
    if (date.year) return date
    const year = yearNearest(date, dayZero)
    const ahead = dayNumber({ ...date, year }) - dayNumber(dayZero)
    return { ...date, year: ahead > MONTHS_AHEAD * 31 ? year - 1 : year }
  }

  private say(unit: keyof typeof UNITS.es, count: number) {
    return `${UNITS[this.language][unit]} ${count > 0 ? '+' : ''}${count}`
  }
}
