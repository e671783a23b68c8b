import type { IdentifierKind } from '#core/model/privacy.schema'
import { isAttested, isFormula, isGeneric, isOrdinary, isPlace } from '../lexicon/lookup'
import { DETERMINERS, LOCATIVES, PREPOSITIONS } from '../lexicon/grammar'
import { AFTER_SUBJECT, BEFORE_PERSON, LEGAL_FORMS, TITLES } from '../lexicon/name-cues'
import { isBeforeVerb, isPersonsPlace, keyBefore, marginOfName } from './signs'
import type { Claims } from './span'
import { mayNameVenue } from './venues'
import { cueOf, isAcronym, isSmallWord, isTagged, keyAfter, opensCode, type Word } from './word'

/** How far short of a finding a word that is also a name may fall, and still be listed. */
const BENEFIT_OF_DOUBT = -5
const SYMBOL = /[ºµ\p{Script=Greek}]/u
const NEVER_A_NAME = /(?:cion|ciones|mente|mientos?|idad|ndo|tion|ing|ly)$/

/** The words that no detector took, and that a person should look at. */
export function doubtfulWords(claims: Claims, words: Word[]): Word[] {
  return words.filter((word) => word.shape !== 'number' && claims.isFree(word) && isDoubtful(word))
}

export function likeliestKindOf(word: Word): IdentifierKind {
  if (isAcronym(word)) return 'organisation'
  const isPlaced = word.sort === 'place' || LOCATIVES.has(cueOf(word)?.key ?? '')
  return isPlaced && !isPersonsPlace(word) ? 'place' : 'person'
}

function isDoubtful(word: Word) {
  const { key, text, shape, shouted, careless, opens, nameness, previous } = word
  if (key.length < 2 || isSmallWord(key) || TITLES.has(key) || LEGAL_FORMS.has(key)) return false
  if (BEFORE_PERSON.has(key) || (key.length < 5 && shape !== 'title' && opensCode(word)))
    return false
  if (key.length < 5 && SYMBOL.test(text)) return false
  const hasCapital = shape === 'title' && !opens
  if (isGeneric(key)) return nameness > 0 && hasCapital && !isTagged(word) && key.length > 3
  if (isFormula(text) && !shouted && (shape !== 'title' || key.length < 3)) return false
  if (key.length < 3) return shape === 'upper' && !shouted && !isInCode(word) && !isOrdinary(key)
  if (hasCapital || (shape === 'upper' && !shouted && PREPOSITIONS.has(keyBefore(word))))
    return true
  if (NEVER_A_NAME.test(key) && key.length > 9) return false
  if (!isAttested(word.language, key) || (isAcronym(word) && !shouted))
    return key.length > 3 || !isInCode(word)
  // Someone who writes capitals would have given a name one.
  if (shape === 'lower' && !careless)
    return nameness > 0 && marginOfName(word) >= (PREPOSITIONS.has(keyBefore(word)) ? -3 : -1)
  if (isPlace(`${previous?.key} ${key}`) || nameness > 1 || mayNameVenue(word)) return true
  if (nameness === 1 && marginOfName(word) >= BENEFIT_OF_DOUBT) return true
  if (DETERMINERS.has(keyBefore(word)) || NEVER_A_NAME.test(key)) return false
  const isSubject = !keyBefore(word) && isBeforeVerb(word)
  if (word.sort === 'verb' && nameness === 0) return isSubject && AFTER_SUBJECT.has(keyAfter(word))
  return isSubject || isPersonsPlace(word) || (key.length > 3 && !isOrdinary(key))
}

/** Part of a unit, a formula or a tag. */
function isInCode(word: Word) {
  const { gap, next, previous } = word
  const isGlued = (between = ' ') => /^[-/·_]?$/.test(between)
  return isTagged(word) || isGlued(next?.gap) || (!!previous && isGlued(gap))
}
