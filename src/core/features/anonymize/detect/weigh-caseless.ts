import { ARTICLES, LOCATIVES, PREPOSITIONS } from '../lexicon/grammar'
import {
  isFamilyName,
  isGeneric,
  isGivenName,
  isInDictionary,
  isOrdinary,
  isPlace,
  isPlainlyGivenName,
  isSpanishName,
  isWordOf,
  looksLikeJargon,
  MAJOR_PLACES,
  REGIONS,
} from '../lexicon/lookup'
import {
  AFTER_PERSON,
  BEFORE_PERSON,
  EVERYDAY_PLACES,
  GEOGRAPHIC_WORDS,
  LEGAL_FORMS,
  NAMED_PLANTS,
  PLANT_ACRONYMS,
  PLANT_WORDS,
  TITLES,
} from '../lexicon/name-cues'
import { cueOf, isHeadWord, isInitial, isSmallWord, keyAfter, type Weight, type Word } from './word'

/**
 * A word in lower case, or in a sentence of capitals, where only the lists and its neighbours tell
 * a name. In a `careless` text no name has its capital, so weaker signs count.
 */
export function weighCaseless(word: Word, careless: boolean): Weight {
  const { key, shouted, next, language } = word
  if (key.length === 1) return isInitial(word) ? 'joins' : 'none'
  if (isSmallWord(key) || LEGAL_FORMS.has(key)) return 'none'
  if (shouted && isShoutedName(word)) return 'sure'
  if (shouted && isHeadWord(key)) return 'joins'
  const startsCode = next?.gap === '' && next.shape === 'number' && key.length < 5
  if (key.length < 3 || startsCode || isGeneric(key)) return 'none'
  if (isPlainlyGivenName(language, key) && (key.length > 3 || shouted || actsAsPerson(word)))
    return 'sure'
  const isName = isOrdinary(key)
    ? isWordUsedAsName(word, careless || shouted)
    : isUnknownWordAName(word, careless)
  if (isName) return 'sure'
  return shouted && !isInDictionary(key) ? 'joins' : 'none'
}

/** Even a common word is a name after an initial, or before "S.L." or "Creek WTP". */
function isShoutedName(word: Word) {
  const { key, gap, previous, next } = word
  if (/^(?:sl|slu|sa|ltd|llc|pty|inc)$/.test(keyAfter(word))) return true
  if (gap === '. ' && previous?.weight === 'joins' && previous.key.length === 1)
    return !isGeneric(key)
  if (isGeneric(key)) return false
  if (next && GEOGRAPHIC_WORDS.has(keyAfter(word)) && PLANT_WORDS.has(keyAfter(next))) return true
  return ARTICLES.has(previous?.key ?? '') && NAMED_PLANTS.has(cueOf(word)?.key ?? '')
}

function isWordUsedAsName(word: Word, caseless: boolean) {
  const { key, previous, next, language } = word
  const before = previous?.key ?? ''
  if (followsName(word) && isFamilyName(key) && (isGivenName(before) || isFamilyName(before)))
    return true
  if (caseless && isFamilyName(key) && TITLES.has(before)) return true
  if (followsName(word) && GEOGRAPHIC_WORDS.has(before)) return true
  if (
    PLANT_ACRONYMS.has(cueOf(word)?.key ?? '') &&
    (isPlace(key) || ARTICLES.has(before) || GEOGRAPHIC_WORDS.has(key))
  )
    return true
  const hasSurname = isFamilyName(keyAfter(word)) && !isGeneric(keyAfter(word))
  if (
    caseless &&
    isGivenName(key) &&
    (actsAsPerson(word) || (hasSurname && word.shouted)) &&
    (language === 'en' || isSpanishName(key))
  )
    return true
  if (language === 'es' && isPlace(key) && key.length > 4 && !EVERYDAY_PLACES.has(key)) {
    const closesClause = next?.gap !== ' '
    if (before === 'de' && PLANT_WORDS.has(cueOf(word)?.key ?? '')) return true
    if (caseless && before === 'en' && closesClause) return true
  }
  return MAJOR_PLACES.has(key) && key.length > 3 && standsWhereOnlyPlacesDo(word)
}

/** A well-known place that is also a word, like "granada". */
function standsWhereOnlyPlacesDo(word: Word) {
  const { key, gap, language, previous, next } = word
  const cue = cueOf(word)?.key ?? ''
  if (isInFileName(word)) return true
  if (language === 'en') return !isWordOf('en', key)
  if (/^(?:rio|mar|oceano|golfo)$/.test(previous?.key ?? '')) return REGIONS.has(key)
  if (EVERYDAY_PLACES.has(key)) return false
  if (previous?.key === 'de' && (PLANT_WORDS.has(cue) || GEOGRAPHIC_WORDS.has(cue))) return true
  return (
    /^(?:en|de|desde)$/.test(previous?.key ?? '') ||
    (gap.endsWith('(') && (next?.gap ?? ')').startsWith(')'))
  )
}

function isUnknownWordAName(word: Word, careless: boolean) {
  const { key, shouted, language } = word
  if (key.length < 4) return false
  if (MAJOR_PLACES.has(key) || followsName(word) || isInFileName(word)) return true
  const cue = cueOf(word)?.key ?? ''
  if (TITLES.has(cue) || PLANT_ACRONYMS.has(cue)) return true
  const isCued =
    isHeadWord(cue) || actsAsPerson(word) || (language === 'en' && isHeadWord(keyAfter(word)))
  if (isPlace(key) || isFamilyName(key))
    return key.length > 5 || shouted || isCued || LOCATIVES.has(cue)
  if (!shouted && !careless)
    return word.previous?.key === 'de' && PLANT_WORDS.has(cue) && !looksLikeJargon(language, key)
  if (shouted) return isCued || key.length > 4
  const isPlaced = PREPOSITIONS.has(word.previous?.key ?? '') || word.next?.shape === 'number'
  return isCued || (isPlaced && key.length > 4 && !looksLikeJargon(language, key))
}

function followsName({ previous, gap, shouted }: Word) {
  return (
    previous?.weight === 'sure' && /^[ _.]$/.test(gap) && (shouted || previous.shape === 'lower')
  )
}

function actsAsPerson(word: Word) {
  return BEFORE_PERSON.has(cueOf(word)?.key ?? '') || AFTER_PERSON.has(keyAfter(word))
}

function isInFileName({ gap, next }: Word) {
  return gap === '_' || next?.gap === '_'
}
