import { ENGLISH_DEMONYMS, SPANISH_DEMONYMS } from '../lexicon/demonyms'
import { isFamilyName } from '../lexicon/lookup'
import { isFunctionWord, type Token } from '../passage'
import { wordSet } from '../words'
import { isBeforeVerb, isPersonsPlace, keyBefore } from './signs'
import type { Claims } from './span'
import { isFirstName, isInitial, type Word } from './word'

const LAND = wordSet(`
  costa litoral isla acuífero municipio comarca localidad provincia región bahía campo vega huerta
  sierra poniente levante altiplano desierto norte sur sureste suroeste desaladora`)
const ENDS_LIKE_A_PLACE = /.{3}(?:enses?|en[oa]s?)$/
const SAYS_NO_PLACE = /^(?:pequen|terren|relle|riberen|isle|coste|norten|suren|almacen|orden)/

/** Places as adjectives: "costa argelina". With a capital, they are found as names. */
export function findDemonyms(claims: Claims, words: Word[]): void {
  const { language } = claims.passage
  words.forEach((token) => {
    const { key, start, end, previous } = token
    if (language === 'es' && (SPANISH_DEMONYMS.has(key) || isCoinedFromPlace(token, previous))) {
      const adjective = token.gap === ' ' && !isFunctionWord(previous?.key ?? 'el')
      if ((token.shape !== 'title' || token.opens) && !isSurname(token))
        claims.add({ kind: 'place', start, end, adjective, identity: key.replace(/[oa]s?$/, 'o') })
    } else if (ENGLISH_DEMONYMS.has(key) && token.shape !== 'title')
      claims.add({ kind: 'place', start, end })
  })
}

/** "J. Navarro" and "se avisa a Gallego" are from nowhere in particular. */
function isSurname(word: Word) {
  const { previous, sort, key } = word
  if (sort !== 'family' && !isFamilyName(key)) return false
  const followsName =
    !!previous && (isInitial(previous) || (word.gap === ' ' && isFirstName(previous)))
  return followsName || isPersonsPlace(word) || (!keyBefore(word) && isBeforeVerb(word))
}

function isCoinedFromPlace({ key }: Token, previous: Token | undefined) {
  return LAND.has(previous?.key ?? '') && ENDS_LIKE_A_PLACE.test(key) && !SAYS_NO_PLACE.test(key)
}
