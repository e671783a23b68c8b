import type { Language } from '#core/lib/text/message'
import { NAMED_GEOGRAPHY } from './geography'
import { SHORT_NAMES, SPANISH_GIVEN_NAMES } from './given-names'
import { COMMON_LAND, EVERYDAY_NAMES, EVERYDAY_PLACES, PLANT_THINGS } from './name-cues'
import people from './people.generated.json'
import places from './places.generated.json'
import { GENERIC_WORDS, TRADE_WORDS } from './trade-words'
import { USAGES, type Usage } from './usage-marks'
import usage from './usage.generated.json'
import { hasWord, hasWordStarting, markOf } from './word-graph'
import words from './words.generated.json'

const setOf = (list: string) => new Set(list.split(','))

export const REGIONS = new Set(NAMED_GEOGRAPHY)
export const MAJOR_PLACES = new Set([...setOf(places.major), ...REGIONS])
const MINOR_PLACES = setOf(places.minor)
/** Of names with several words, so that a search for one can stop early. */
export const FIRST_WORDS_OF_PLACES = new Set(
  [places.major, places.minor, ...REGIONS].join(',').match(/(?<=^|,)[a-z]+(?= )/g),
)
const FAMILIAR_NAMES = new Set([...setOf(people.familiar), ...SPANISH_GIVEN_NAMES])
const GIVEN_NAMES = new Set([...setOf(people.given), ...SPANISH_GIVEN_NAMES, ...SHORT_NAMES])
const FAMILY_NAMES = setOf(people.family)

const PLURALS = [...GENERIC_WORDS].flatMap((word) => [`${word}s`, `${word}es`])
const GENERIC = new Set([
  ...TRADE_WORDS,
  ...GENERIC_WORDS,
  ...PLURALS.filter((word) => !FAMILY_NAMES.has(word) && !GIVEN_NAMES.has(word)),
])
const NEAR_GENERIC = new Set(
  [...TRADE_WORDS, ...GENERIC_WORDS]
    .filter((word) => word.length > 6)
    .flatMap((word) => [word, ...lessOneLetter(word)]),
)

const PREFIX =
  /^(?:anti|auto|bio|contra|de|des|electro|hidro|hiper|hydro|inter|micro|multi|nano|non|over|poli|poly|pos|post|pre|re|semi|sobre|sub|super|ultra|un|under)(?=.{6})/
const PRONOUN = /(?<=.{3}[aerdo])(?:se|me|nos)?(?:l[aoe]s?|se|me|nos)$/
const TECHNICAL_ENDING =
  /.{3}(?:cion|ciones|mientos?|mente|metr[oi]a?s?|idad|[ai]ble|izad[oa]s?|ation|ations|ility|ivity|meters?|metry|i[sz]ed|i[sz]ing|ically|graphy|grafia|scop[yi]a?|lysis|lisis|bacter\w*|monas|ococcus|aceae|amin[ae]s?|[fnrc]atos?|[fnrc]ates?|ur[oa]s?|ides?|[fr]it[eoa]s?|ic[oa]s?|ic|izante|ing)$/
const JARGON_SHAPE =
  /^(?:poli|poly|anti|porta|tensio|micro|electro|bio)|.{4}(?:iv[oa]s?|[ai]d[oa]s?|izar|[ai]ble|ate|ant|ly|yl|oxano|ular|elar|ndo|aria)$/
const ELEMENT =
  '(?:Ag|Al|As|Ba|Br|Ca|Cd|Cl|Co|Cr|Cu|Fe|Hg|Li|Mg|Mn|Mo|Na|Ni|Pb|Se|Si|Sr|Ti|Zn|[BCFHIKNOPS])'
const FORMULA = new RegExp(`^${ELEMENT}{1,5}$`)

export const isPlace = (key: string) => MAJOR_PLACES.has(key) || MINOR_PLACES.has(key)
export const isGivenName = (key: string) => GIVEN_NAMES.has(key)
export const isSpanishName = (key: string) =>
  FAMILIAR_NAMES.has(key) || SHORT_NAMES.has(key) || EVERYDAY_NAMES.has(key)
export const isFamilyName = (key: string) => FAMILY_NAMES.has(key)
export const isListedName = (key: string) => isPlace(key) || isGivenName(key) || isFamilyName(key)
export const isFormula = (text: string) => FORMULA.test(text)
export const isGeneric = (key: string) => GENERIC.has(key)

export function isWordOf(language: Language, key: string): boolean {
  return isGeneric(key) || hasWord(words[language], key)
}

/** Either one, since notes mix the two languages. */
export function isInDictionary(key: string): boolean {
  return isWordOf('es', key) || isWordOf('en', key)
}

/** In a dictionary, or built as such words are. */
export function isOrdinary(key: string): boolean {
  if (isInDictionary(key)) return true
  if (isListedName(key) || /[oe]vica?$/.test(key)) return false
  return TECHNICAL_ENDING.test(key) || isAffixed(key)
}

/** Known to be language, and not only shaped like it. */
export function isAttested(language: Language, key: string): boolean {
  if (isInDictionary(key)) return true
  const counted = countedUsageOf(language, key)
  return counted ? counted.nameness === 0 : !isListedName(key) && isAffixed(key)
}

function isAffixed(key: string) {
  return [PREFIX, PRONOUN].some(
    (affix) => affix.test(key) && isInDictionary(key.replace(affix, '')),
  )
}

/** In no list, but cut short from a word or made of two, as jargon is: "recirc", "interstage". */
export function looksLikeJargon(language: Language, key: string): boolean {
  if (isListedName(key)) return false
  if (hasWordStarting(words[language], key)) return true
  // Two Spanish words in one are far likelier a name: "Fuentelapeña".
  for (let cut = 4; cut <= key.length - 4; cut++)
    if (isWordOf('en', key.slice(0, cut)) && isWordOf('en', key.slice(cut))) return true
  if (key.endsWith('ao') && isWordOf('es', key.replace(/o$/, 'do'))) return true
  const stem = key.replace(/(?:ill|it|in)(?:[oa]s?)?$/, '')
  return (
    JARGON_SHAPE.test(key) ||
    ['', 'a', 'o', 'e'].some((end) => stem !== key && isGeneric(stem + end))
  )
}

/** A given name that is nothing else in this language, or only a rare word, like "pedro". */
export function isPlainlyGivenName(language: Language, key: string): boolean {
  if (!isGivenName(key) || isGeneric(key)) return false
  if (!isWordOf(language, key)) return true
  return language === 'es' && FAMILIAR_NAMES.has(key) && !EVERYDAY_NAMES.has(key)
}

/** Undefined for a word that no list has, and that is not built as ordinary words are. */
export function usageOf(language: Language, key: string): Usage | undefined {
  const counted = countedUsageOf(language, key)
  const listed = listedSortOf(key)
  if (!counted && !listed) return isOrdinary(key) ? { nameness: 0, sort: 'other' } : undefined
  const sort = counted && counted.sort !== 'other' ? counted.sort : (listed ?? 'other')
  const nameness = counted?.nameness ?? (isInDictionary(key) ? 1 : 3)
  // The corpus is not about water, so it makes too much of these.
  if (isGeneric(key)) return { nameness: Math.min(nameness, isFamilyName(key) ? 1 : 0), sort }
  if (language === 'es' && (COMMON_LAND.has(key) || PLANT_THINGS.has(key)))
    return { nameness: Math.min(nameness, 1), sort }
  const isEveryday = language === 'es' && (EVERYDAY_NAMES.has(key) || EVERYDAY_PLACES.has(key))
  return { nameness: isEveryday ? Math.min(nameness, 2) : nameness, sort }
}

function countedUsageOf(language: Language, key: string) {
  const own = language === 'en' ? markOf(usage.en, key) : undefined
  return USAGES.get(own ?? markOf(usage.es, key) ?? '')
}

function listedSortOf(key: string): Usage['sort'] | undefined {
  if (MAJOR_PLACES.has(key)) return 'place'
  if (isGivenName(key)) return 'given'
  return isFamilyName(key) ? 'family' : isPlace(key) ? 'place' : undefined
}

/** One slip of the finger from a word that plants use: "menbrana", "presoin". */
export function isTypo(key: string): boolean {
  return key.length > 5 && [key, ...lessOneLetter(key)].some((near) => NEAR_GENERIC.has(near))
}

function lessOneLetter(word: string) {
  return [...word].map((_, at) => word.slice(0, at) + word.slice(at + 1))
}
