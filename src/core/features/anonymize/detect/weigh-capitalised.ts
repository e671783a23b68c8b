import {
  isFamilyName,
  isFormula,
  isGeneric,
  isGivenName,
  isListedName,
  isOrdinary,
  isPlace,
  isPlainlyGivenName,
  isSpanishName,
  isTypo,
  isWordOf,
  looksLikeJargon,
  MAJOR_PLACES,
  REGIONS,
} from '../lexicon/lookup'
import { FIELD_LABELS } from '../lexicon/field-labels'
import { ARTICLES } from '../lexicon/grammar'
import { AFTER_PERSON, AFTER_SUBJECT, BEFORE_PERSON } from '../lexicon/name-cues'
import { TRADE_WORDS } from '../lexicon/trade-words'
import { wordSet } from '../words'
import { keyBefore, marginOfName } from './signs'
import { weighAcronym } from './weigh-acronym'
import {
  isAcronym,
  isHeadWord,
  isInitial,
  isSmallWord,
  isTagged,
  keyAfter,
  type Weight,
  type Word,
} from './word'

/** Short, and in both cases: mA, CIPs, ΔPs. */
const UNIT_OR_ACRONYMS = /^(?:\p{Ll}.{1,3}|\p{Lu}{2,4}s)$/u
const SPEAKS = wordSet(
  'dice dijo cree opina propone comenta says said thinks reckons wants asks asked',
)

/** A word with a capital, in text whose capitals mean something. */
export function weighCapitalised(word: Word): Weight {
  const { key, text, shape, opens, language } = word
  if (text.length === 1) return isInitial(word) ? 'joins' : 'none'
  if (UNIT_OR_ACRONYMS.test(text) || /^\p{Script=Greek}/u.test(text)) return 'none'
  if (word.next?.gap.startsWith(':') && FIELD_LABELS.has(key)) return 'none'
  if (followsParticle(word)) return 'sure'
  if (isHeadWord(key) && !isAcronym(word) && !isTagged(word)) return weighHeadWord(word)
  if (isSmallWord(key)) return opens || shape === 'upper' ? 'none' : 'joins'
  if (/^I{2,3}$|^IV$/.test(text) || isAlsoSurname(word)) return 'joins'
  if (
    TRADE_WORDS.has(key) ||
    (isFormula(text) && !isAcronym(word) && (shape !== 'title' || text.length < 3))
  )
    return 'none'
  if (isGeneric(key)) return isTagged(word) ? 'none' : 'joins'
  if (shape === 'upper') return weighUpper(word)
  if (isPlainlyGivenName(language, key)) return 'sure'
  if (!isOrdinary(key))
    return key.length > 2 && (!opens || opensWithUnknownName(word)) ? 'sure' : 'joins'
  if (isTagged(word) && isWordOf(language, key) && !MAJOR_PLACES.has(key)) return 'none'
  const isListed = isListedName(key) || (word.nameness > 1 && word.sort !== 'other')
  if (!opens) return isListed ? 'sure' : 'capital'
  const isName = isListed ? opensWithName(word) : SPEAKS.has(keyAfter(word))
  return isName || marginOfName(word) >= 0 ? 'sure' : 'joins'
}

/** "Del Pozo" and "M. Petit", in the middle of a sentence. */
function followsParticle({ key, gap, shape, nameness, previous }: Word) {
  if (!previous || previous.opens || shape !== 'title' || isSmallWord(key)) return false
  if (/^Del?$/.test(previous.text)) return gap === ' ' && nameness > 0
  const isAfterInitial = previous.key.length === 1 && previous.weight === 'joins' && gap === '. '
  return (
    isAfterInitial &&
    /^(?:con|por|avec|with|by|y|and)$/.test(keyBefore(previous)) &&
    !isGeneric(key)
  )
}

/** Davis and Li are words of the trade, and people too. */
function isAlsoSurname({ key, shape }: Word) {
  return (
    shape === 'title' &&
    (key === 'li' || (TRADE_WORDS.has(key) && (isFamilyName(key) || isGivenName(key))))
  )
}

/** Alone, "Laguna" is a surname or a town; with more, it says what the name is. */
function weighHeadWord(word: Word): Weight {
  const { key, opens, next, previous } = word
  if (isGeneric(key)) return 'joins'
  if (opens)
    return (isSpanishName(key) && opensWithName(word)) || marginOfName(word) > 0 ? 'sure' : 'joins'
  const isAlone = next?.gap !== ' ' && !ARTICLES.has(previous?.key ?? '')
  return isAlone && (isPlace(key) || isFamilyName(key)) ? 'sure' : 'capital'
}

function isPastTense(word: Word | undefined) {
  return word?.gap === ' ' && word.typed.endsWith('ó')
}

function weighUpper(word: Word): Weight {
  const { key, language } = word
  if (isTagged(word)) return 'none'
  // One word in capitals that ends a phrase is a firm's, even if it spells a word: "son de SETA."
  const isApart = key.length === 4 && word.next?.gap !== ' ' && isSmallWord(keyBefore(word))
  if ((isAcronym(word) || isApart) && weighAcronym(word) === 'sure') return 'sure'
  if (key.length < 4) return 'joins'
  if (MAJOR_PLACES.has(key) || isPlainlyGivenName(language, key)) return 'sure'
  // Many a Spanish firm ends in the "S.A." of its name.
  const isFirm = key.endsWith('sa') && /^(?:de|con|por|a)$/.test(keyBefore(word))
  if (isOrdinary(key)) return isFirm || marginOfName(word) >= 0 ? 'sure' : 'joins'
  const canBeSaid = key.length > 4 && !/[^aeiouy]{4}/.test(key)
  return isPlace(key) || canBeSaid ? 'sure' : 'joins'
}

function opensWithUnknownName(word: Word) {
  const { key, language, next } = word
  const leadsName =
    next?.gap === ' ' && (next.shape === 'title' || next.shape === 'number') && !isGeneric(next.key)
  if (
    leadsName ||
    isPastTense(next) ||
    AFTER_PERSON.has(keyAfter(word)) ||
    BEFORE_PERSON.has(word.previous?.key ?? '')
  )
    return true
  if (word.nameness > 2) return true
  return key.length > 3 && word.nameness > 0 && !looksLikeJargon(language, key) && !isTypo(key)
}

/** Whether a listed name that is also a word, first in its sentence, is used as the name. */
function opensWithName(word: Word) {
  const { key, gap, language, previous, next } = word
  if (language === 'en' && !isWordOf('en', key)) return true
  if (AFTER_PERSON.has(keyAfter(word))) return true
  const isGiven = language === 'es' && isWordOf('es', key) ? isSpanishName(key) : isGivenName(key)
  const isPaired = /^(?:y|e|and)$/.test(keyAfter(word)) && next?.next?.shape === 'title'
  const isSubject = isPaired || AFTER_SUBJECT.has(keyAfter(word)) || isPastTense(next)
  const isKnown = isGiven || MAJOR_PLACES.has(key) || (language === 'es' && isFamilyName(key))
  if (isSubject && isKnown) return true
  if (previous && BEFORE_PERSON.has(previous.key) && /^[:,]\s+$/.test(gap)) return true
  const standsAlone = !next || /^(?:[,)_.\n]| ?[|(/])/.test(next.gap)
  if (MAJOR_PLACES.has(key))
    return standsAlone || (REGIONS.has(key) && !isSmallWord(keyAfter(word)))
  const hasSurname = next?.shape === 'title' && next.gap === ' ' && !isGeneric(next.key)
  const isInRoster = [gap, next?.gap].includes(' / ') && standsAlone && isFamilyName(key)
  return isInRoster || (isGiven && (standsAlone || hasSurname))
}
