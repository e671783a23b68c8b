import type { IdentifierKind } from '#core/model/privacy.schema'
import {
  isAttested,
  isFormula,
  isGeneric,
  isListedName,
  isOrdinary,
  isPlace,
} from '../lexicon/lookup'
import { ARTICLES, CONNECTORS, DETERMINERS, LOCATIVES, PREPOSITIONS } from '../lexicon/grammar'
import {
  AFTER_SUBJECT,
  BEFORE_PERSON,
  EVERYDAY_VENUES,
  LEGAL_FORMS,
  SITE_WORDS,
  TITLES,
  VENUES,
} from '../lexicon/name-cues'
import {
  closesPhrase,
  isBeforeVerb,
  isPersonsPlace,
  keyBefore,
  marginOfName,
  namesListedWith,
} from './signs'
import type { Claims } from './span'
import { mayNameVenue } from './venues'
import { cueOf, isAcronym, isSmallWord, isTagged, keyAfter, opensCode, type Word } from './word'

/** How far short of a finding a word that is also a name may fall, and still be listed. */
const BENEFIT_OF_DOUBT = -6
const DOTTED_TERMS = /^(?:[ap]m|eg|ie|pe|pd|c[acp]|n[ad]|ok)$/
const SYMBOL = /[ºµ\p{Script=Greek}]/u
const NEVER_A_NAME = /(?:cion|ciones|mente|mientos?|idad|ndo|tion|ing|ly)$/

/** The words that no detector took, and that a person should look at. */
export function doubtfulWords(claims: Claims, words: Word[]): Word[] {
  return words
    .flatMap((word) => initialsFrom(word, claims) ?? (isDoubtful(word) ? word : []))
    .filter((word) => claims.isFree(word))
}

const isDottedLetter = (word?: Word): word is Word =>
  word?.key.length === 1 && word.shape !== 'number' && (word.next?.gap ?? '.').startsWith('.')
const followsLetter = (word?: Word) =>
  /^\. ?$/.test(word?.gap ?? '') && isDottedLetter(word?.previous)

/** "J. M. R.", as one word. */
function initialsFrom(first: Word, { passage }: Claims): Word | undefined {
  if (!isDottedLetter(first) || followsLetter(first)) return
  // "20 m.c.a." is a unit.
  if (first.shape === 'lower' && first.previous?.shape === 'number') return
  let [last, key] = [first, first.key]
  while (isDottedLetter(last.next) && followsLetter(last.next)) key += (last = last.next).key
  if (key.length < 2 || isGeneric(key) || LEGAL_FORMS.has(key) || DOTTED_TERMS.test(key)) return
  const range = { start: first.start, end: last.end }
  return { ...first, ...range, key, shape: 'title', sort: 'given', typed: passage.typedAt(range) }
}

export function likeliestKindOf(word: Word): IdentifierKind {
  if (isAcronym(word)) return 'organisation'
  const isPlaced = word.sort === 'place' || LOCATIVES.has(cueOf(word)?.key ?? '')
  return isPlaced && !isPersonsPlace(word) ? 'place' : 'person'
}

function isDoubtful(word: Word) {
  const { key, text, shape, shouted, careless, opens, nameness, previous } = word
  if (shape === 'number' || key.length < 2 || TITLES.has(key) || LEGAL_FORMS.has(key)) return false
  const hasCapital = shape === 'title' && !opens
  // A heading has a capital on every word.
  const standsOut = hasCapital && word.gap === ' ' && previous?.shape === 'lower' && !isTagged(word)
  if (isSmallWord(key)) return standsOut && !CONNECTORS.has(key)
  if (BEFORE_PERSON.has(key) || (key.length < 5 && shape !== 'title' && opensCode(word)))
    return false
  if (key.length < 5 && SYMBOL.test(text)) return false
  const mayBeName = shape === 'title' || shouted || careless
  if (mayBeName && key.length > 2 && !isTagged(word) && standsAsName(word)) return true
  if (isGeneric(key) && standsOut && !isFormula(text) && closesPhrase(word)) return true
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

/** Where even a plain word may be one: among names, before its town, in quotes or after a site. */
function standsAsName(word: Word) {
  const { key, gap, nameness, sort, previous, next } = word
  if (isGeneric(key))
    return (
      isListedName(key) && (namesListedWith(word) > 0 || (!keyBefore(word) && isBeforeVerb(word)))
    )
  if (namesListedWith(word) > Number(nameness === 0 && sort === 'verb')) return true
  if (next?.gap === ' (' && next.weight === 'sure' && !DETERMINERS.has(keyBefore(word))) return true
  if (gap === ' (' && previous?.weight === 'sure' && (next?.gap ?? ')').startsWith(')')) return true
  if (isQuoted(word)) return true
  if (!closesPhrase(word) || sort === 'verb') return false
  const site = ARTICLES.has(keyBefore(word)) || keyBefore(word) === 'del' ? cueOf(word)?.key : ''
  return [SITE_WORDS, VENUES, EVERYDAY_VENUES].some((sites) => sites.has(site ?? ''))
}

/** The last of one or two words between quotes. */
function isQuoted({ gap, previous, next }: Word) {
  const opening = gap === ' ' ? (previous?.gap ?? '') : gap
  return /["'“«] ?$/.test(opening) && /^ ?["'”»]/.test(next?.gap ?? '"')
}

/** Part of a unit, a formula or a tag. */
function isInCode(word: Word) {
  const { gap, next, previous } = word
  const isGlued = (between = ' ') => /^[-/·_]?$/.test(between)
  return isTagged(word) || isGlued(next?.gap) || (!!previous && isGlued(gap))
}
