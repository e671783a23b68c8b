import { exists, isDay, type DateMention } from '../calendar'
import {
  FOREIGN_MONTHS,
  MONTH_ABBREVIATIONS,
  MONTH_NAMES,
  NUMBER_WORDS,
  ROMAN_MONTHS,
} from '../lexicon/date-words'
import type { DateParts } from './date-checks'
import type { Spelling } from './date-spellings'
import { rangeOf, textBefore, type Claims } from './span'

const MONTHS = new Map([...MONTH_NAMES, ...FOREIGN_MONTHS, ...MONTH_ABBREVIATIONS, ...ROMAN_MONTHS])
const CONTEXT = 100

/** `text` is what the spellings are matched against, with the offsets of the passage. */
export function findDates(
  claims: Claims,
  spellings: Spelling[],
  text = claims.passage.lower,
): void {
  const { plain, lower, language } = claims.passage
  for (const { pattern, accepts } of spellings)
    for (const match of text.matchAll(pattern)) {
      const parts: DateParts = match.groups ?? {}
      const { start, end } = rangeOf(match)
      const dates = datesOf(parts)
      const [before, after] = [textBefore(lower, start, CONTEXT), lower.slice(end, end + CONTEXT)]
      const leadsName = /^ [A-Z][a-z]/.test(plain.slice(end, end + 3))
      const candidate = {
        ...parts,
        text: plain.slice(start, end),
        before,
        after,
        leadsName,
        language,
      }
      if (dates.every(isPossible) && accepts(candidate))
        claims.add({ kind: 'date', start, end, dates })
    }
}

function datesOf(parts: DateParts): DateMention[] {
  const year = yearOf(parts.year)
  const date: DateMention = parts.a
    ? { year, ...dayAndMonth(Number(parts.a), Number(parts.b)) }
    : { year, month: monthOf(parts.month), day: numberOf(parts.day) }
  if (parts.toDay) return [date, { ...date, day: numberOf(parts.toDay) }]
  if (parts.days)
    return [
      ...parts.days.split(',').map((day) => ({ ...date, day: Number(day.replace(/\D/g, '')) })),
      date,
    ]
  if (parts.fromDay) {
    const last = { ...date, ambiguous: false }
    return [{ ...last, day: numberOf(parts.fromDay) }, last]
  }
  const month = monthOf(parts.fromMonth)
  if (!month || !year) return [date]
  return [{ month, year: month > (date.month ?? 12) ? year - 1 : year }, date]
}

function dayAndMonth(first: number, second: number): DateMention {
  if (second > 12) return { month: first, day: second, order: 'monthFirst' }
  if (first > 12) return { day: first, month: second, order: 'dayFirst' }
  return { day: first, month: second, ambiguous: first !== second }
}

function numberOf(text: string | undefined) {
  if (text === undefined) return undefined
  return NUMBER_WORDS.get(text.replace(/[\s-]/g, '')) ?? parseInt(text)
}

function monthOf(text: string | undefined) {
  return text === undefined ? undefined : (MONTHS.get(text) ?? Number(text))
}

function yearOf(text: string | undefined) {
  if (text === undefined) return undefined
  const year = numberOf(text.replace(/^(?:'|dos mil ?)/, '') || '0') ?? 0
  return year > 99 ? year : year + (year < 60 ? 2000 : 1900)
}

function isPossible(date: DateMention) {
  const { month = 1 } = date
  return isDay(date) ? exists(date) : month >= 1 && month <= 12
}
