import { ARTICLES, CONNECTORS, PREPOSITIONS } from '../lexicon/grammar'
import {
  isFamilyName,
  isFormula,
  isGeneric,
  isGivenName,
  isInDictionary,
  isOrdinary,
  isPlace,
  isPlainlyGivenName,
  isTypo,
  isWordOf,
  MAJOR_PLACES,
  REGIONS,
} from '../lexicon/lookup'
import {
  COMMON_LAND,
  EVERYDAY_PLACES,
  GEOGRAPHIC_WORDS,
  LEGAL_FORMS,
  NAMED_PLANTS,
  OPENS_PLACE_NAME,
  PLANT_ACRONYMS,
  PLANT_WORDS,
  SOUNDS_CORPORATE,
} from '../lexicon/name-cues'
import { isPersonsPlace, keyBefore, marginOfName } from './signs'
import { isVenueName } from './venues'
import { weighAcronym } from './weigh-acronym'
import {
  cueOf,
  isAcronym,
  isHeadWord,
  isInitial,
  isSmallWord,
  keyAfter,
  opensCode,
  type Weight,
  type Word,
} from './word'

/** A word in lower case, or in a sentence of capitals, where only usage and neighbours tell a name. */
export function weighCaseless(word: Word): Weight {
  const { key, shouted, careless, language } = word
  if (key.length === 1) return isInitial(word) ? 'joins' : 'none'
  if (isSmallWord(key) || LEGAL_FORMS.has(key)) return 'none'
  if ((shouted || careless) && (isFramedAsName(word) || isVenueName(word))) return 'sure'
  if (key.length < 6 && opensCode(word)) return 'none'
  if (key === 'eeuu') return 'sure'
  if (isGeneric(key)) return weighGeneric(word)
  if ((shouted || careless) && opensForeignName(word)) return 'sure'
  if (isAcronym(word) && word.nameness < 3)
    return shouted && word.sort === 'place' && marginOfName(word) >= 0 ? 'sure' : weighAcronym(word)
  if (key.length < 3) return 'none'
  if (careless && isAside(word) && !isInDictionary(key) && !isFormula(key.toUpperCase()))
    return 'sure'
  const isGiven = isPlainlyGivenName(language, key) && word.nameness > 1
  if (isGiven && (key.length > 3 || shouted || isPersonsPlace(word))) return 'sure'
  if (isFirm(word)) return 'sure'
  if (marginOfName(word) >= 0 || isCuedPlace(word) || (!isOrdinary(key) && isInFileName(word)))
    return 'sure'
  if (!shouted && !careless) return 'none'
  // "costa de" stays, to say what sort of place is hidden.
  if (COMMON_LAND.has(key)) return CONNECTORS.has(keyAfter(word)) ? 'none' : 'joins'
  return isHeadWord(key) || !isInDictionary(key) ? 'joins' : 'none'
}

/** Whose or from where a name is, as in "ruiz (gma)". */
function isAside({ gap, previous, next }: Word) {
  return gap === ' (' && previous?.weight === 'sure' && /^[),]/.test(next?.gap ?? ')')
}

/** Two words in a row that are not Spanish, the first of them only ever a name: "Cho Oyu". */
function opensForeignName(word: Word) {
  const { key, nameness, language } = word
  const after = keyAfter(word)
  if (language !== 'es' || nameness < 4 || key.length < 3 || isInDictionary(key)) return false
  return /^[a-z]{3}/.test(after) && !isWordOf('es', after) && !isTypo(after)
}

/** "avisa a hidroclima", "Luis, de hidroclima": long, and made like a firm's name. */
function isFirm(word: Word) {
  if (word.key.length < 10 || !SOUNDS_CORPORATE.test(word.key)) return false
  const isEmployer = keyBefore(word) === 'de' && word.previous?.previous?.sort === 'given'
  return isEmployer || (isSmallWord(keyBefore(word)) && isPersonsPlace(word))
}

/** A word of every plant's is part of a name only beside one: "Ana Pozo", "Talleres Sur". */
function weighGeneric(word: Word): Weight {
  const { key, previous, shouted, careless } = word
  if (!shouted && !careless) return 'none'
  if (keyBefore(word) && previous?.weight === 'sure') {
    const isSurname = previous.sort === 'given' && isFamilyName(key)
    if (isSurname || /^(?:norte|sur|oeste|industrial)$/.test(key)) return 'sure'
  }
  return isHeadWord(key) ? 'joins' : 'none'
}

/** Even a common word is a name after an initial, or before "S.L." or "Creek WTP". */
function isFramedAsName(word: Word) {
  const { key, gap, previous, next } = word
  if (/^(?:sl|slu|sa|ltd|llc|pty|inc)$/.test(keyAfter(word))) return true
  if (next?.key === 's' && next.next?.gap === '.' && /^[al]$/.test(next.next.key)) return true
  if (isGeneric(key)) return false
  if (
    previous?.key === 'de' &&
    previous.previous?.key === 'cabo' &&
    keyBefore(previous.previous) !== 'al'
  )
    return true
  if (previous && isBareLandWord(previous) && gap === ' ' && word.sort !== 'verb') return true
  if (gap === '. ' && previous?.weight === 'joins' && previous.key.length === 1)
    return word.shouted || word.nameness > 0
  return !!next && GEOGRAPHIC_WORDS.has(keyAfter(word)) && PLANT_WORDS.has(keyAfter(next))
}

function isBareLandWord(word: Word) {
  const before = keyBefore(word)
  if (before === 'a' && word.key === 'cabo') return false
  return (
    OPENS_PLACE_NAME.has(word.key) &&
    (PREPOSITIONS.has(before) || isGeneric(before)) &&
    !ARTICLES.has(before) &&
    before !== 'del'
  )
}

/** A place that is mostly a word, like "granada", where only a place can stand. */
function isCuedPlace(word: Word) {
  const { key, gap, language, previous, next, shouted, careless } = word
  const [before, cue] = [keyBefore(word), cueOf(word)?.key ?? '']
  if (previous?.weight === 'sure' && previous.shape === word.shape && GEOGRAPHIC_WORDS.has(before))
    return word.nameness > 0 || PLANT_ACRONYMS.has(cueOf(previous)?.key ?? '')
  if ((shouted || careless) && NAMED_PLANTS.has(cue) && cue !== 'osmosis' && ARTICLES.has(before))
    return previous?.previous?.key === cue || PLANT_ACRONYMS.has(cue) || !isHeadWord(key)
  if (PLANT_ACRONYMS.has(cue) && (isPlace(key) || GEOGRAPHIC_WORDS.has(key) || !isOrdinary(key)))
    return true
  if (!isPlace(key) || key.length < 4) return false
  const isMajor = MAJOR_PLACES.has(key)
  if (isMajor && isInFileName(word)) return true
  if (language === 'en') return isMajor && !isWordOf('en', key)
  if (/^(?:rio|mar|oceano|golfo)$/.test(before)) return REGIONS.has(key)
  if (EVERYDAY_PLACES.has(key) || isGivenName(before)) return false
  if (before === 'de' && (PLANT_WORDS.has(cue) || (isMajor && GEOGRAPHIC_WORDS.has(cue))))
    return true
  if (!isMajor) return (shouted || careless) && before === 'en' && next?.gap !== ' '
  return /^(?:en|de|desde)$/.test(before) || (gap.endsWith('(') && (next?.gap ?? ')')[0] === ')')
}

function isInFileName({ gap, next, key }: Word) {
  return key.length > 3 && (gap === '_' || next?.gap === '_')
}
