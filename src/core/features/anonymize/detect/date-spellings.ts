import {
  FOREIGN_MONTHS,
  HOLIDAY,
  MONTH_ABBREVIATIONS,
  MONTH_NAMES,
  NUMBER_WORD,
  PART_OF_YEAR,
  WEEKDAY,
} from '../lexicon/date-words'
import { anyOf } from '../words'
import * as checks from './date-checks'

const FULL_MONTH = anyOf([...MONTH_NAMES.keys()].join(' '))
export const MONTH = `(?:${FULL_MONTH}|${anyOf([...FOREIGN_MONTHS.keys(), ...MONTH_ABBREVIATIONS.keys()].join(' '))})(?![a-z])`
const DAY = String.raw`(?:\d\d?(?:st|nd|rd|th|ro|er|\.?[º°])?(?!\d)|${NUMBER_WORD})`
export const YEAR_DIGITS = String.raw`(?:19[5-9]|20[0-5])\d(?!\d)`
/** With a day and a month before it, an older year is no reading. */
const ANY_YEAR = String.raw`(?:19\d|20[0-5])\d(?!\d)`
const YEAR = String.raw`(?:${YEAR_DIGITS}|'\d\d(?!\d)|dos mil(?: ${NUMBER_WORD}\b)?)`
const JOINED_YEAR = String.raw`(?<=[-/_a-z\d]|del )\d\d(?![\d:])`
const CLOSING_YEAR = String.raw`(?<=[a-z] |de )[12]\d(?=[.,;:)]?(?:\s[a-z(-]|\n|$))`
const OF = String.raw`(?:\.?\s(?:de|del|of)\s(?:ano\s)?|\sd'|,?\s|[-/_]|\.\s?)?`
const TO = String.raw`(?:\s?[-–]\s?|\s(?:al?|y|y el|i|e|et|au|hasta el|to|and|through|until)\s)`
const DAYS = String.raw`(?<days>\d\d?(?:, (?:el )?\d\d?){1,12})(?:,| y| e| i| and)(?: el)? `
const ON = String.raw`(?:${WEEKDAY}\.?,?\s(?:the\s|dia\s)?)?`
// A "t" may follow, as in 2024-02-09T22:15.
const END = String.raw`(?![a-su-z]|t\D|[.,/]?\d)`

export interface Spelling {
  pattern: RegExp
  accepts: checks.Check
}

function spelling(pattern: string, accepts: checks.Check = () => true, end = END): Spelling {
  const bounded = String.raw`(?<![a-z0-9]|\d[.,:/])(?=\w)${pattern}${end}`
  return { pattern: new RegExp(bounded, 'g'), accepts }
}

/** Each matches lower-case text without accents. The most complete come first. */
export const SPELLINGS = [
  // 2024-02-09, 20240209, 202402092215
  spelling(
    String.raw`${ON}(?<year>${YEAR_DIGITS})(?<mark>[-/._])(?<month>\d\d?|${MONTH})\k<mark>(?<day>\d\d?)`,
  ),
  spelling(
    String.raw`(?<year>20[0-4]\d)(?<month>[01]\d)(?<day>[0-3]\d)`,
    undefined,
    String.raw`(?:${END}|(?=[0-2]\d(?:[0-5]\d){1,2}(?!\d)))`,
  ),
  // 3, 7 y 9/02/2024
  spelling(
    String.raw`${DAYS}(?<day>\d\d?)/(?<month>\d\d?)(?:/(?<year>${YEAR_DIGITS}|\d\d))?`,
    checks.isListOfDays,
  ),
  // 9/2/24, 3 al 9.02.2024, 9-II-2024
  spelling(
    String.raw`${ON}(?:(?<fromDay>\d\d?)(?:-| al | y )(?=\d\d?[/.]))?(?<a>\d\d?)(?<mark>[-/._])(?<b>\d\d?)\k<mark>(?<year>${ANY_YEAR}|\d\d)`,
    checks.isNoLayout,
  ),
  spelling(
    String.raw`(?<day>\d\d?)(?<mark>[-/. ])(?<month>[ivx]{1,4})\k<mark>(?<year>${YEAR_DIGITS}|(?<! )\d\d)`,
  ),
  // 3, 7 y 9 de febrero
  spelling(
    String.raw`${DAYS}(?<day>\d\d?)${OF}(?<month>${MONTH})(?:${OF}(?<year>${YEAR}))?`,
    checks.isListOfDays,
  ),
  // viernes 9 de febrero de 2024, 3-9 Feb, 09feb24
  spelling(
    String.raw`${ON}(?:(?<fromDay>${DAY})${TO})?(?<day>${DAY})${OF}(?<month>${MONTH})(?:${OF}(?<year>${YEAR}|(?<=de )${ANY_YEAR}|${JOINED_YEAR}|${CLOSING_YEAR})(?![.,]\d))?`,
    checks.isMonthWord,
  ),
  // Feb 9th, 2024
  spelling(
    String.raw`${ON}(?<month>${MONTH})\.?[\s-](?:the\s)?(?<day>${DAY})(?!:\d)(?:(?:\s?[-–]\s?| to | and )(?<toDay>\d\d?(?:st|nd|rd|th)?))?(?:(?:,?[\s-]| de )(?<year>${YEAR}))?`,
    checks.isMonthThenDay,
  ),
  // enero y febrero de 2024, feb-24, 02/2024, 2024-02
  spelling(
    String.raw`(?:(?<fromMonth>${MONTH})${TO})?(?<month>${MONTH})${OF}(?<year>${YEAR}|${JOINED_YEAR}|${CLOSING_YEAR})`,
    checks.isMonthWord,
  ),
  spelling(String.raw`(?<month>[01]?\d)[-/](?<year>${YEAR_DIGITS})`, checks.isNoLaw),
  spelling(String.raw`(?<year>${YEAR_DIGITS})[-/_](?<month>0\d|1[0-2])`),
  // 09/02
  spelling(
    String.raw`${ON}(?:(?<fromDay>\d\d?) al )?(?<a>\d\d?)/(?<b>\d\d?)(?!["”/])`,
    checks.isNoFraction,
  ),
  // el 15-07
  spelling(String.raw`(?<=\b(?:el|del|al|dia) )(?<day>[0-3]\d)-(?<month>0\d)(?!-)`),
  // lunes 8
  spelling(String.raw`${WEEKDAY}(?<=.{5}) (?:the )?(?:[12]?\d|3[01])(?:st|nd|rd|th)?(?![:\d])`),
  // verano de 2023, Q3 2023, Nochebuena
  spelling(
    String.raw`(?:${HOLIDAY}|${PART_OF_YEAR})${OF}(?<year>${YEAR}|(?<=fy|q\d-|\d[tq]|del )\d\d)(?:[-–/](?:20)?\d\d)?`,
  ),
  spelling(HOLIDAY),
]

export const VAGUE_SPELLINGS = [
  spelling(
    String.raw`(?<year>${YEAR_DIGITS}|dos mil ${NUMBER_WORD})(?:[-–/](?:20)?\d\d)?`,
    checks.isYear,
  ),
  spelling(`(?<month>${FULL_MONTH})`, checks.isOneMonth),
]
