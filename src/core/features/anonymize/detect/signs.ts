import { ARTICLES, CONNECTORS, DETERMINERS, PREPOSITIONS } from '../lexicon/grammar'
import {
  isGeneric,
  isInDictionary,
  isPlace,
  isSpanishName,
  isTypo,
  REGIONS,
  looksLikeJargon,
} from '../lexicon/lookup'
import {
  AFTER_PERSON,
  AFTER_SUBJECT,
  BEFORE_PERSON,
  COMMON_LAND,
  DESCRIPTIVE,
  EVERYDAY_PLACES,
  FIRM_WORDS,
  GEOGRAPHIC_WORDS,
  NAMED_PLANTS,
  ORGANISATION_WORDS,
  PLANT_WORDS,
  SITE_WORDS,
  TITLES,
} from '../lexicon/name-cues'
import { anyOf } from '../words'
import { cueOf, isFirstName, isSmallWord, keyAfter, type Word } from './word'

// Where capitals tell nothing, a word is a name if its neighbours make up for what it lacks.

/** The signs that a word needs, by its nameness. */
const NEEDED = [5, 3, 1, 1, 0]

const stems = (list: string) => new RegExp(`^${anyOf(list)}`)
/** Verbs after which "a" or "con" brings a person. */
const TAKES_A = stems(`
  avis llam dij dic dil dis dec pregunt coment inform ped pid escrib consult notific comunic relev
  acompan busc localiz truc contest respond telefone whats gracias copia parte`)
const TAKES_CON = stems('habl qued consult reun junto contact coment vien vin ven confirm revis')
const QUARTER = /^(?:sureste|suroeste|noreste|noroeste|levante|poniente|golfo)$/
const OPENS_CLAUSE = /^(?:que|q|y|pero|cuando|si|porque|hoy|ayer|luego|and|but|that)$/
const COMES_FROM = /^(?:orden|ordenes|llamada|visita|peticion|indicacion|cargo|mensaje|correo)$/
/** What is done "por" someone, and not by a cause. */
const DONE_BY = stems(`
  revis firm aprob realiz elabor tomad autoriz redact hech supervis comprob verific analiz enviad
  atendid report avis operad gestion instal fabric suministr constru pregunt relevad escrit
  sign review approv check sampl prepar writ tak done built suppli operated`)

/** From 0 up, the word is taken for a name. Just under that, it is worth a person's look. */
export function marginOfName(word: Word): number {
  const isCareful = word.shape === 'lower' && !word.careless
  return signsOf(word) - neededBy(word) - (isCareful ? 1 + Number(word.isUnknown) : 0)
}

function neededBy({ key, nameness, sort, isUnknown, language }: Word) {
  if (sort === 'verb') return NEEDED[0] ?? 0
  const isShort = key.length < 4 && sort !== 'given' && !isSpanishName(key)
  if (isUnknown) {
    if (isShort || looksLikeJargon(language, key) || isTypo(key)) return 3
    return key.length > 7 ? -1 : key.length > 4 ? 0 : 1
  }
  // What takes a capital without being a person or a place is often a term or a heading.
  const isVague = sort === 'other' && nameness > 0
  if (nameness > 2 && !isShort && !isInDictionary(key)) return isVague && nameness < 4 ? 0 : -2
  return (NEEDED[nameness] ?? 0) + Number(isVague && nameness < 4) + 2 * Number(isShort)
}

function signsOf(word: Word) {
  const before = keyBefore(word)
  const cue = cueOf(word)?.key ?? ''
  if (TITLES.has(cue) && word.previous?.key === cue)
    return /^(?:srt?a?|don|dona|dna|mrs?)$/.test(cue) && word.sort !== 'verb' ? 5 : 4
  if (ORGANISATION_WORDS.has(cue) && before === 'del' && QUARTER.test(word.key)) return 6
  const company = signsFromNames(word)
  if (DETERMINERS.has(before)) return company + signsAfterDeterminer(word, cue)
  const closes = closesPhrase(word)
  if (isPersonsPlace(word)) return company + 2 + Number(closes || (word.next?.nameness ?? 0) > 0)
  if (FIRM_WORDS.has(cue)) return company + 2 + Number(closes)
  const isOfSite = word.sort === 'place' && (SITE_WORDS.has(cue) || GEOGRAPHIC_WORDS.has(cue))
  const isOfBody = NAMED_PLANTS.has(cue) || (ORGANISATION_WORDS.has(cue) && !isGeneric(cue))
  return company + signsOfStanding(word, before, closes) + Number(isOfSite || isOfBody)
}

function signsAfterDeterminer(word: Word, cue: string) {
  const { key, previous: article, nameness, sort } = word
  if (!article) return 0
  const lead = article.previous
  const isNickname = lead?.weight === 'sure' && lead.sort === 'given' && nameness > 0
  if (isNamedSite(word, cue) || (isNickname && endsClause(word))) return 5
  const isTown =
    nameness > 0 &&
    isPlace(`${article.key} ${key}`) &&
    !COMMON_LAND.has(key) &&
    !EVERYDAY_PLACES.has(key)
  if (isTown && closesPhrase(word) && /^(?:a|en|de|desde|y|)$/.test(keyBefore(article)))
    return article.opens ? 0 : 4
  if (FIRM_WORDS.has(keyBefore(article)) && ARTICLES.has(article.key) && article.key !== 'al')
    return 5
  // "el Ebro" and "el Gutiérrez" are names, where "las salinas" and "la lima" are not.
  const takesArticle =
    nameness === 4 && (sort === 'other' || /^(?:el|al|del|un)$/.test(article.key))
  if (nameness > 2 && REGIONS.has(key)) return 1
  if (takesArticle || namesListedWith(word) === 2) return 0
  return word.isUnknown ? -1 : -2
}

/** A name stands with no article: after a preposition, beside its verb, or by itself. */
function signsOfStanding(word: Word, before: string, closes: boolean) {
  const { key, sort, nameness, previous, opens, gap } = word
  const isPersonal = (sort === 'family' || isFirstName(word)) && !DESCRIPTIVE.has(key)
  if (PREPOSITIONS.has(before)) {
    const isObject = isPersonal && /^(?:a|con|para)$/.test(before) && endsClause(word)
    return isObject ? 3 : Number(closes || nameness > 2)
  }
  const opensClause = !before || OPENS_CLAUSE.test(before)
  if (opensClause && isBeforeVerb(word)) return isPersonal ? 3 : 1
  if (before && previous) {
    if (!closes || sort === 'other') return 0
    // In "lo trae |Rosario|" the verb has its object already.
    if (/^(?:lo|le|te|me|nos)$/.test(keyBefore(previous)) && !isSmallWord(before))
      return isPersonal ? 3 : 1
    if (previous.sort !== 'verb') return Number(isPersonal && endsClause(word) && nameness > 2)
    return isPersonal && (endsClause(word) || keyBefore(previous) === 'la') ? 3 : 1
  }
  // "Pilar de apoyo" and "Salinas próximas" open a note as any noun would.
  if (!endsClause(word)) return opens && isInDictionary(key) && !isPlainlyName(word) ? -1 : 0
  return Number(opens || nameness > 2 || gap.endsWith('('))
}

/** "Salinas" is as much a name as "Guzmán" by the counts, but only it can be a plural noun. */
function isPlainlyName({ key, sort, nameness }: Word) {
  return nameness === 4 && (sort === 'given' || (sort !== 'other' && !key.endsWith('s')))
}

export function isBeforeVerb(word: Word): boolean {
  const { next, language } = word
  if (next?.gap !== ' ' || next.next?.gap.startsWith(':')) return false
  const takesObject =
    /..[ae]$/.test(next.key) &&
    !isSmallWord(next.key) &&
    /^(?:el|l[ao]s?|una?)$/.test(keyAfter(next))
  const isVerb =
    language === 'es' && (next.sort === 'verb' || takesObject || /[óÓ]$/.test(next.typed))
  if (next.key === 'esta') return /[áÁ]/.test(next.typed) || PREPOSITIONS.has(keyAfter(next))
  return isVerb || (AFTER_SUBJECT.has(next.key) && !DETERMINERS.has(next.key))
}

/** Whether the words around say that someone is meant: "se avisa a |Prieto|", "|Prieto| revisa". */
export function isPersonsPlace(word: Word): boolean {
  const { previous, gap } = word
  if (AFTER_PERSON.has(keyAfter(word)) && !PREPOSITIONS.has(keyBefore(word))) return true
  if (!previous || !/^[:,]? $/.test(gap)) return false
  const verb = keyBefore(previous)
  if (previous.key === 'a') return TAKES_A.test(verb)
  if (previous.key === 'de') return COMES_FROM.test(verb)
  if (previous.key === 'con') return TAKES_CON.test(verb)
  if (previous.key === 'por' || previous.key === 'by') return DONE_BY.test(verb)
  return (
    BEFORE_PERSON.has(previous.key) || (AFTER_PERSON.has(previous.key) && previous.key.length > 3)
  )
}

/** A given name brings a surname, and one name of a list brings the others. */
function signsFromNames(word: Word) {
  const { previous, next, gap, sort, nameness } = word
  const listed = namesListedWith(word)
  if (listed === 2 && sort !== 'verb') return 5
  // "Oma (Vizcaya)", and "Las Vegas, Nevada"
  const isPlacedByNext = next?.gap === ' (' && isSure(next) && next.sort === 'place'
  if (isPlacedByNext && (nameness > 0 || word.isUnknown)) return 2
  if (nameness === 0) return 0
  if (previous && isSure(previous) && /^[ _-]$/.test(gap)) {
    const isSurname = sort === 'family' && previous.sort !== 'place'
    return previous.sort === 'given' || isSurname || isFirstName(word) ? 3 : 1
  }
  if (/^\.? $/.test(gap) && previous?.weight === 'joins' && previous.key.length === 1) return 3
  const named = previous?.previous
  if (CONNECTORS.has(keyBefore(word)) && isSure(named) && named?.sort === 'given')
    return previous?.key === 'del' ? 4 : 2
  if (listed > 0) return sort === 'family' || sort === 'place' || isFirstName(word) ? 3 : 2
  if (next?.gap !== ' ' || isGeneric(next.key)) return 0
  const leadsName = isSure(next) || (next.nameness > 1 && next.sort !== 'other')
  if (!leadsName || next.sort === 'verb') return 0
  return isFirstName(word) ? 3 : sort === 'family' && next.sort === 'family' ? 2 : 0
}

const isSure = (word?: Word) => word?.weight === 'sure'
const endsClause = ({ next }: Word) => next?.gap !== ' '

/** How many of its two neighbours in a list are names. */
export function namesListedWith(word: Word): number {
  const items = [itemBefore(word), itemAfter(word)]
  return items.filter((item) => isSure(item) && item?.shape === word.shape).length
}

const JOINS_ITEMS = /^(?:y|e|o|and|or)$/

/** The last word of the list's item before this one, past "y", "y con" or "y en". */
export function itemBefore(word: Word): Word | undefined {
  const first =
    ARTICLES.has(keyBefore(word)) || PREPOSITIONS.has(keyBefore(word)) ? word.previous : word
  if (!first || !closesPhrase(word)) return undefined
  if (first === word && /^(?:, | ?\/ ?)$/.test(word.gap)) return word.previous
  return JOINS_ITEMS.test(keyBefore(first)) ? first.previous?.previous : undefined
}

function itemAfter(word: Word) {
  const { next } = word
  const before = keyBefore(word)
  if (before && !isSmallWord(before) && !BEFORE_PERSON.has(before)) return undefined
  if (/^(?:, | ?\/ ?)$/.test(next?.gap ?? '')) return next
  return JOINS_ITEMS.test(keyAfter(word)) ? next?.next : undefined
}

/** "pozo de |la Umbría|": after a site, an article may be the name's own. */
function isNamedSite(word: Word, cue: string) {
  const { key, previous, nameness, sort } = word
  if (!previous || !ARTICLES.has(previous.key)) return false
  if (COMMON_LAND.has(key) || (!SITE_WORDS.has(cue) && !PLANT_WORDS.has(cue))) return false
  const hasNoLink =
    previous.previous?.key === cue && /^(?:finca|paraje|hotel|urbanizacion)$/.test(cue)
  const isOfLand = GEOGRAPHIC_WORDS.has(key) || isPlace(`${previous.key} ${key}`)
  const namesPlant = previous.previous?.key === cue && PLANT_WORDS.has(cue) && endsClause(word)
  return hasNoLink || namesPlant || isOfLand || nameness > 1 || (nameness > 0 && sort === 'place')
}

export function closesPhrase(word: Word) {
  const after = keyAfter(word)
  return (
    !after ||
    isSmallWord(after) ||
    /^(?:q|tb|pq|xq)$/.test(after) ||
    AFTER_PERSON.has(after) ||
    isBeforeVerb(word)
  )
}

/** The key of the previous word, if only a space lies between and it is no number. */
export function keyBefore({ previous, gap }: Word): string {
  return previous && gap === ' ' && previous.shape !== 'number' ? previous.key : ''
}
