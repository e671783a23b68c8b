import { ABBREVIATIONS, ARTICLES, CONNECTORS } from '../lexicon/grammar'
import { isGivenName, isPlace } from '../lexicon/lookup'
import { LEGAL_FORMS, ORGANISATION_WORDS, PLANT_WORDS } from '../lexicon/name-cues'
import { isFunctionWord } from '../passage'
import { anyOf } from '../words'
import { markFieldValues } from './layouts'
import { listedPlaceAt } from './listed-places'
import { spanOfName } from './name-kinds'
import { nameIn } from './name-shape'
import { listedOrganisationAt } from './products'
import type { Claims } from './span'
import { weighCapitalised } from './weigh-capitalised'
import { weighCaseless } from './weigh-caseless'
import type { Word } from './word'

const DOTTED_FORMS = String.raw`s\. ?[alp]\.?(?:[ausc]\.?)?(?: de c\. ?v\.?)?|s\.r\.l\.?|s\. ?coop\.?|b\.v\.`
const LEGAL_FORM = new RegExp(
  `^(?:,? (?:${DOTTED_FORMS}|${anyOf([...LEGAL_FORMS].join(' '))})(?![a-z-]))+`,
)
const MOST_WORDS = 12

/** Proper names of plants, places, organisations, people and products, listed or not. */
export function findNames(claims: Claims, words: Word[]): void {
  markFieldValues(claims, words)
  weigh(claims, words)
  for (let word = words[0]; word; word = word.next) {
    if (word.weight === 'none') continue
    const last = lastOfRun(claims, word)
    const name = nameIn(words.slice(word.index, last.index + 1), legalFormAfter(claims, last))
    const span = name && spanOfName(claims, name)
    if (span) claims.add(span)
    word = last
  }
}

function weigh(claims: Claims, words: Word[]) {
  const { tokens } = claims.passage
  let listedUntil = -1
  for (const word of words) {
    if (word.shape === 'number' || !claims.isFree(word)) continue
    const listed = listedOrganisationAt(tokens, word.index) ?? listedPlaceAt(claims, word)
    listedUntil = Math.max(listedUntil, listed ?? -1)
    word.weight = word.index <= listedUntil || word.field ? 'sure' : weightOf(word)
  }
  // A name also vouches for the word before it, and for the earlier items of its list.
  for (const word of words.toReversed()) {
    const isBeforeName = word.next?.weight === 'sure' || word.next?.next?.weight === 'sure'
    if (isBeforeName && word.weight !== 'sure' && word.shape !== 'number' && claims.isFree(word))
      word.weight = weightOf(word)
  }
}

function weightOf(word: Word) {
  return word.shape === 'lower' || word.shouted ? weighCaseless(word) : weighCapitalised(word)
}

function lastOfRun(claims: Claims, first: Word) {
  let last = first
  while (last.index - first.index < MOST_WORDS) {
    let next = last.next
    while (next && next.index - last.index < 3 && isConnector(next, first)) next = next.next
    if (!next || next.weight === 'none' || !isJoined(next) || legalFormAfter(claims, last)) break
    if (next !== last.next && startsAnother(first, last, next)) break
    last = next
  }
  return last
}

function isConnector(word: Word, first: Word) {
  if (word.weight !== 'none' || !/^[ _-]$/.test(word.gap)) return false
  const isInCompany =
    (ORGANISATION_WORDS.has(first.key) && (word.previous === first || isPlainWord(word.next))) ||
    /^(?:hijos|sons|asociados)$/.test(word.next?.key ?? '')
  return CONNECTORS.has(word.key) || (isInCompany && /^(?:y|e|and)$/.test(word.key))
}

const isPlainWord = (word?: Word) => word?.shape === 'title' && word.nameness < 2

function isJoined({ gap, opens, key, weight, previous, field }: Word) {
  if (/^(?:[ _'-]?| & )$/.test(gap) || (field && gap === '  ')) return true
  if (gap === '\n') return !opens
  if (!previous || !/^\. ?$/.test(gap)) return false
  if (previous.key === 'ee' || ABBREVIATIONS.has(previous.key)) return true
  if (previous.text.length > 1) return gap === '.'
  return (
    key.length === 1 ||
    (!isFunctionWord(key) && (weight === 'sure' || previous.previous?.shape !== 'title'))
  )
}

/** Across a connector: "Ana Ruiz de Talleres Sur" is two names, and "Aguas de Níjar" is one. */
function startsAnother(first: Word, last: Word, next: Word) {
  // "Paco el de Acme"
  if (ARTICLES.has(last.next?.key ?? '') && last.next?.next?.key === 'de') return true
  if (next.field || ORGANISATION_WORDS.has(first.key) || !CONNECTORS.has(next.previous?.key ?? ''))
    return false
  if (PLANT_WORDS.has(next.key) || ORGANISATION_WORDS.has(next.key)) return true
  if (PLANT_WORDS.has(first.key)) return false
  if (first.weight === 'joins' && first === last && first.opens && next.previous?.key !== 'de')
    return next.previous?.key !== 'del'
  return (
    isGivenName(first.key) &&
    first.weight === 'sure' &&
    next.previous?.key !== 'i' &&
    (last !== first || isPlace(next.key) || next.isUnknown)
  )
}

/** The length of ", S.L." or " Pty Ltd" after a word. */
function legalFormAfter({ passage: { lower, plain } }: Claims, { end, shape }: Word) {
  const { length } = LEGAL_FORM.exec(lower.slice(end, end + 30))?.[0] ?? ''
  return shape === 'lower' || /[A-Z.]/.test(plain.slice(end, end + length)) ? length : 0
}
