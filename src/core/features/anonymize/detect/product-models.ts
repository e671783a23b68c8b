import { isFormula, isGeneric, isOrdinary } from '../lexicon/lookup'
import { isFunctionWord, type Token } from '../passage'
import { wordSet } from '../words'
import type { Claims } from './span'

const MODEL_WORDS = wordSet('plus pro max ultra eco ld hr xl premium series active')
const MOST_TOKENS = 9

/** The last token of the model that follows a brand: "Acme |Clean P-303 Plus". */
export function modelEnd(claims: Claims, brand: number): number {
  const { tokens, plain } = claims.passage
  let last = brand
  for (let token; (token = tokens[last + 1]) && last - brand < MOST_TOKENS; last++) {
    if (!claims.isFree(token)) break
    const isJoined = /^[-/_]?$/.test(token.gap) || (token.gap === '.' && token.shape === 'number')
    const continues = isJoined
      ? token.shape !== 'lower' || token.key.length < 4 || MODEL_WORDS.has(token.key)
      : /^[®™]? $/.test(token.gap) &&
        startsModelPart(token, tokens[last], plain.slice(token.end, token.end + 3))
    if (!continues) break
  }
  return last
}

function startsModelPart(token: Token, previous: Token | undefined, rest: string) {
  const { key, shape } = token
  if (shape === 'number')
    return !/^[.,:]\d/.test(rest) && (previous?.shape !== 'number' || key.length > 2)
  if (shape === 'mixed' && isFormula(token.text)) return false
  if (MODEL_WORDS.has(key) || (key.length <= 4 && /^-?\d/.test(rest))) return true
  if (shape === 'lower') return key.length <= 3 && !isOrdinary(key) && previous?.shape === 'lower'
  if (token.shouted && isFunctionWord(key)) return false
  return key.length < 3 || !(token.shouted ? isOrdinary(key) : isGeneric(key))
}
