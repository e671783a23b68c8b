import type { Language } from '#core/lib/text/message'
import { WEEKDAY } from '../lexicon/date-words'
import { anyOf } from '../words'

export type DateParts = Partial<
  Record<'year' | 'month' | 'day' | 'fromDay' | 'fromMonth' | 'toDay' | 'days' | 'a' | 'b', string>
>

/** Text that is spelled like a date, with the lower-case text on either side. */
interface Candidate extends DateParts {
  text: string
  before: string
  after: string
  /** Whether a capitalised word follows. */
  leadsName: boolean
  language: Language
}

export type Check = (candidate: Candidate) => boolean

const endsWith = (words: string) => new RegExp(String.raw`(?:^|[^a-z])${anyOf(words)}[:\s]\s?$`)

const DAY_CUE = endsWith(
  `el del al dia fecha desde hasta on since from until till by date dated ${WEEKDAY}`,
)
const DAYS_CUE = endsWith('el los dias dies fechas on the')
const YEAR_CUE = endsWith(`
  en ano desde hasta entre durante hacia para in since until till during year circa before after
  vintage built installed commissioned`)
const WEAK_YEAR_CUE = endsWith('de del el y a of the from and to for by our fecha date')
const MONTH_CUE = endsWith(`
  en de desde hasta entre y pasado este in since until last this early late mid from by and of`)
const OPENS_LINE = /(?:^|\n)[-*\s|]*$/
const HABIT =
  /\b(?:cada|todos los|suelen?|siempre|habitual\w*|tipic\w+|estacional\w*|every|each|usually|always|typical\w*|seasonal\w*)\b/
const COUNTED = /^ (?:elemento?s|membran[ae]s|tubos|vessels|cartuchos|cartridges|unidades|units)\b/
const QUANTITY =
  /\b(?:tds|std|conductiv\w+|caudal|flow|salini\w+|dureza|hardness|capaci\w+|velocidad|speed|valor|value|lectura|reading|sulfat\w+|clorur\w+|chlorides?|altitud\w*)\b[^.;\n]{0,24}$/

const UNIT = /^ ?(?:%|°|º|(?:bar|psi|kpa|ppm|mg|m3|m³|gpm|lmh|ntu|[uµμm]s|mv|hz|kw|mm|cm|min|h)\b)/
/** What is given in pairs, such as two stages' pressures or vessels. */
const PAIRED =
  /\b(?:ph|sdi\d*|presion\w*|pressures?|array|arreglo|configuracion|ratio|relacion|tubos|vessels|nota|score)\b[^.;\n]{0,24}$/

export const isNoLayout: Check = ({ before }) =>
  !/(?:array|arreglo|configuracion|version|apartado|section|firmware)\W*$/.test(before)

export const isNoLaw: Check = ({ before }) => !/(?:rd|r\.d\.|decreto|ley|orden) $/.test(before)

/** "mar", "may" and "ago" are words too, so they need a capital, a year or a date's punctuation. */
export const isMonthWord: Check = ({ text, before, month = '', year = '', day }) => {
  // "Marco 2" is a frame or a man.
  if (/^marco?$/.test(month)) return year.length > 2 || /^\d.* de /i.test(text)
  return (
    !/^(?:mar|may|ago|march)$/.test(month) ||
    ((day !== undefined || year.length > 2) && year !== '' && !/\bde $/.test(before)) ||
    /\d(?:[-/]|th|st|nd|rd)|[-/]\d|M[aA][rRyY]|A[gG]/.test(text) ||
    (day !== undefined && DAY_CUE.test(before))
  )
}

/** In "tubos 3, 7 y 9 de febrero" only the last number is a day. */
export const isListOfDays: Check = (candidate) =>
  isMonthWord(candidate) && (DAYS_CUE.test(candidate.before) || OPENS_LINE.test(candidate.before))

/** Spanish puts the day first, so there "oct-23" gives a year. */
export const isMonthThenDay: Check = (candidate) => {
  const { language, year, day = '' } = candidate
  return (
    isMonthWord(candidate) &&
    (language === 'en' || year !== undefined || /^(?:\d|0\d|3\d)$/.test(day))
  )
}

export const isNoFraction: Check = ({ text, before, after, a = '', b = '' }) => {
  if (/^(?:24\/7|1\/[2348]|2\/3|3\/[48])$/.test(text) || /[a-z]-$/.test(before)) return false
  const isReading = UNIT.test(after) || COUNTED.test(after) || PAIRED.test(before)
  const isPadded = a.length === 2 && b.length === 2 && (!isReading || /^0|\/0/.test(text))
  return isPadded || /^\D/.test(text) || DAY_CUE.test(before)
}

export const isYear: Check = ({ before, after, year }) => {
  if (/[a-z]_$/.test(before) || /^_[a-z]/.test(after)) return true
  if (OPENS_LINE.test(before)) return after.startsWith(':')
  const isQuantity = QUANTITY.test(before)
  if (/[a-z] \($/.test(before)) return after.startsWith(')') && !isQuantity
  if (YEAR_CUE.test(before)) return year !== '2000' || !isQuantity
  return year !== '2000' && WEAK_YEAR_CUE.test(before) && !isQuantity && !COUNTED.test(after)
}

/** "desde marzo" dates an episode; "cada marzo" describes the seasons. */
export const isOneMonth: Check = ({ text, before, after, leadsName }) => {
  if (leadsName || /^(?:may|march|Julio|Abril)$/.test(text)) return false
  const sentence = before.replace(/.*[.;\n]/s, '') + after.replace(/[.;\n].*/s, '')
  return MONTH_CUE.test(before) && !HABIT.test(sentence)
}
