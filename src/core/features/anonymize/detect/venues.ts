import { DETERMINERS, PREPOSITIONS } from '../lexicon/grammar'
import { isGeneric, isOrdinary, isPlace } from '../lexicon/lookup'
import { BEFORE_TOWN, COMMON_LAND, EVERYDAY_VENUES, VENUES } from '../lexicon/name-cues'
import { closesPhrase, keyBefore } from './signs'
import { cueOf, isSmallWord, type Word } from './word'

// Without capitals, only the noun before them shows that ordinary words name a place.

const DESCRIBES = /(?:[ai]d[oa]s?|ndo|mente)$/
const ANY_TOWNS = /^(?:municipal|local|(?:public|cercan|vecin|proxim|contigu)[oa])$/

const CLIENT_VENUES = /^(?:club|colegio|hospital|hotel|parque|poligono)$/

/** "el restaurante del pueblo" names none. */
const isWhereabouts = (key: string) =>
  [BEFORE_TOWN, COMMON_LAND, VENUES, EVERYDAY_VENUES].some((words) => words.has(key))

/** The noun that says what the word would name, as "estadio" in "el estadio del |Milenio|". */
function venueOf(word: Word) {
  const { key, sort, nameness } = word
  const venue = cueOf(word)
  if (!venue || key.length < 3 || isSmallWord(key) || isGeneric(key)) return undefined
  if (nameness < 2 && (sort === 'verb' || DESCRIBES.test(key))) return undefined
  const before = keyBefore(venue)
  return !before || DETERMINERS.has(before) || PREPOSITIONS.has(before) ? venue : undefined
}

/** In "el restaurante pide agua" more follows than a name would have. */
const endsName = (word: Word) => closesPhrase(word) || (!!word.next && closesPhrase(word.next))

export function isVenueName(word: Word): boolean {
  const { key, nameness } = word
  const venue = venueOf(word)
  if (!venue) return false
  const isUncommon = isPlace(key) || !isOrdinary(key)
  if (BEFORE_TOWN.has(venue.key) && keyBefore(word) === 'de' && isUncommon) return true
  if (isWhereabouts(key) || ANY_TOWNS.test(key)) return false
  if (VENUES.has(venue.key))
    return word.previous === venue ? closesPhrase(word) || nameness > 0 : endsName(word)
  const isCalledAfter = /^(?:del|l[ao]s?)$/.test(keyBefore(word)) && closesPhrase(word)
  if (CLIENT_VENUES.test(venue.key) && isCalledAfter) return true
  return EVERYDAY_VENUES.has(venue.key) && (nameness > 1 || (nameness > 0 && isUncommon))
}

/** Not enough for a finding, and enough for a person's look. */
export function mayNameVenue(word: Word): boolean {
  const key = venueOf(word)?.key ?? ''
  return (VENUES.has(key) || EVERYDAY_VENUES.has(key) || BEFORE_TOWN.has(key)) && endsName(word)
}
