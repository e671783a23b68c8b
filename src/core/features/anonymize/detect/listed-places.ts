import { PLACE_INITIALS } from '../lexicon/geography'
import { PREPOSITIONS } from '../lexicon/grammar'
import {
  FIRST_WORDS_OF_PLACES,
  isGeneric,
  isOrdinary,
  isPlace,
  MAJOR_PLACES,
  REGIONS,
} from '../lexicon/lookup'
import type { Claims } from './span'
import { isSmallWord, type Word } from './word'

const MOST_WORDS = 5
const WITHIN_NAME = /^(?:\.? |[-_'.\n]?)$/

/** The index of the last word of a gazetteer name of several words, or of a place's initials. */
export function listedPlaceAt(claims: Claims, first: Word): number | undefined {
  // In a sentence of capitals, "USA" is as a rule the verb.
  const isVerb =
    first.key === 'usa' &&
    first.shouted &&
    !first.gap.endsWith('(') &&
    !PREPOSITIONS.has(first.previous?.key ?? '')
  if (PLACE_INITIALS.has(first.text) && !isVerb)
    return first.next?.shape === 'number' && first.next.gap.length < 2 ? undefined : first.index
  if (!FIRST_WORDS_OF_PLACES.has(first.key)) return undefined
  const words = [first]
  let key = first.key
  let found
  for (let word = first.next; word && words.length < MOST_WORDS; word = word.next) {
    if (word.shape === 'number' || !WITHIN_NAME.test(word.gap)) break
    words.push(word)
    key += ` ${word.key}`
    if (isPlace(key) && words.every((word) => claims.isFree(word)) && readsAsPlace(words, key))
      found = word.index
  }
  return found
}

/** "La Línea" is a town and "la línea" is not. */
function readsAsPlace(words: Word[], key: string) {
  if (key === 'ee uu') return true
  if (words.slice(1).some(({ opens }) => opens)) return false
  if (words[0]?.shape === 'lower' && isSmallWord(words[0].key) && isPlace(key.replace(/^\w+ /, '')))
    return false
  const content = words.filter((word) => !isSmallWord(word.key))
  if (content.length === 0) return false
  if (content.some((word) => !isOrdinary(word.key))) return true
  const isCapitalised = content.every(({ shape }) => shape === 'title')
  if (content.every((word) => isGeneric(word.key)))
    return (
      isCapitalised &&
      words[0]?.shape === 'title' &&
      !words[0].opens &&
      (REGIONS.has(key) || isSmallWord(words[0].key))
    )
  const least = MAJOR_PLACES.has(key) ? 3 : 4
  if (isCapitalised || content.some(({ nameness }) => nameness >= least)) return true
  return MAJOR_PLACES.has(key) && content.length > 1
}
