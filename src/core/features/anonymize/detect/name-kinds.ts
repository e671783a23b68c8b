import type { IdentifierKind } from '#core/model/privacy.schema'
import { ENGLISH_DEMONYMS } from '../lexicon/demonyms'
import { PLACE_INITIALS } from '../lexicon/geography'
import { ARTICLES, CONNECTORS, LOCATIVES } from '../lexicon/grammar'
import {
  isFamilyName,
  isGeneric,
  isGivenName,
  isOrdinary,
  isPlace,
  isSpanishName,
  MAJOR_PLACES,
  REGIONS,
} from '../lexicon/lookup'
import {
  AFTER_PERSON,
  BEFORE_COMPANY,
  BEFORE_PERSON,
  GEOGRAPHIC_WORDS,
  NAMED_PLANTS,
  ORGANISATION_WORDS,
  PLANT_ACRONYMS,
  PLANT_WORDS,
  SITE_WORDS,
  SOUNDS_CORPORATE,
  TITLES,
  VENUES,
} from '../lexicon/name-cues'
import { isProperName, type Name } from './name-shape'
import { isCalledPlant, plantSpan } from './plants'
import { categoryAround, categoryOf } from './product-categories'
import { modelEnd } from './product-models'
import { listedOrganisationAt } from './products'
import { isBeforeVerb, isPersonsPlace, itemBefore, keyBefore } from './signs'
import type { Claims, Span } from './span'
import { cueOf, isAcronym, isHeadWord, keyAfter, type Word } from './word'

/** The identifier that a name is, if it is one. */
export function spanOfName(claims: Claims, name: Name): Span | undefined {
  const product = asProduct(claims, name)
  if (product || !isProperName(name)) return product
  const { head, tail, words, legalForm } = name
  const stated = legalForm ? 'organisation' : statedKindOf(claims, name)
  const kind = stated ?? guessedKindOf(claims, name)
  const endsInInitial = /^(?:.|uu)$/.test(tail.key) && claims.passage.plain[tail.end] === '.'
  const span: Span = {
    kind,
    start: startOf(claims, head, kind),
    end: tail.end + (legalForm || Number(endsInInitial)),
    isGuess: !stated,
  }
  if (kind === 'plant') return plantSpan(claims, name, span)
  if (kind !== 'person' && (span.start === head.start || head.previous?.shape === 'title'))
    return span
  const own = words.filter(({ key }) => !TITLES.has(key))
  return { ...span, identity: own.map(({ key }) => key).join(' ') }
}

/** A name that no list has, but that a noun, a model number or a trademark sign shows to be one. */
function asProduct(claims: Claims, { words, head, tail, legalForm }: Name): Span | undefined {
  const { passage } = claims
  if (legalForm || words.some(({ key }) => isHeadWord(key) || CONNECTORS.has(key))) return undefined
  if (head.field || words.every(({ key }) => isGeneric(key) || key.length < 3)) return undefined
  const range = {
    start: head.start,
    end: passage.tokens[modelEnd(claims, tail.index)]?.end ?? tail.end,
  }
  const model = passage.plain.slice(tail.end, range.end)
  const hasModel = /\d\d|[A-Z]-?\d/.test(model) && !/^[ -](?:19|20)\d\d$|^_/.test(model)
  const isSure = words.some(({ weight }) => weight === 'sure')
  const isCapital = isSure || words.some(({ weight }) => weight === 'capital')
  const isListed = MAJOR_PLACES.has(tail.key) || isGivenName(head.key) || /^ \d{5}$/.test(model)
  const isProduct =
    /[®™]/.test(passage.plain.charAt(tail.end)) ||
    (isCapital && (hasModel || !isListed) && categoryAround(passage, range) !== undefined) ||
    (hasModel && !isListed && (isSure || (isCapital && /[A-Z]|\d{3}/.test(model))))
  return isProduct ? { kind: 'product', ...range, category: categoryOf(passage, range) } : undefined
}

/** What the name's own words, or those beside it, say that it is. */
function statedKindOf({ passage }: Claims, name: Name): IdentifierKind | undefined {
  const { words, head, tail, cue } = name
  const key = keyOfName(name)
  const has = (sorts: Set<string>) =>
    words.length > 1 && (sorts.has(head.key) || sorts.has(tail.key))
  if (words.some((word) => PLANT_ACRONYMS.has(word.key)) || NAMED_PLANTS.has(cue)) return 'plant'
  if (listedOrganisationAt(passage.tokens, head.index) !== undefined) return 'organisation'
  if (TITLES.has(head.key) || TITLES.has(cue)) return 'person'
  if (head.field && !ORGANISATION_WORDS.has(head.key)) return head.field
  if (PLACE_INITIALS.has(head.text) || ENGLISH_DEMONYMS.has(tail.key)) return 'place'
  if (isPlace(key) && (standsAsPlace(name) || REGIONS.has(key) || words.length > 1)) return 'place'

  const isFullName =
    isGiven(head) && words.length > 1 && words.every(({ nameness }) => nameness > 0)
  if (isFullName && (!standsAsPlace(name) || cue === 'en')) return 'person'
  if (has(PLANT_WORDS)) return 'plant'
  if (has(ORGANISATION_WORDS) || words.slice(1).some(({ gap }) => gap === ' & '))
    return 'organisation'
  if (isCalledPlant(passage, name) && !isFullName) return 'plant'
  if (has(GEOGRAPHIC_WORDS) || has(SITE_WORDS) || GEOGRAPHIC_WORDS.has(cue) || VENUES.has(cue))
    return 'place'
  if (isGiven(head)) return standsAsPlace(name) ? undefined : 'person'
  if (ORGANISATION_WORDS.has(cue) || BEFORE_COMPANY.has(cue) || SOUNDS_CORPORATE.test(key))
    return isPlace(key) || (head.sort === 'place' && head.nameness > 2) ? undefined : 'organisation'
  const actsAsPerson =
    BEFORE_PERSON.has(cue) || isPersonsPlace(head) || AFTER_PERSON.has(keyAfter(tail))
  return actsAsPerson && (!isAcronym(head) || key.length < 4) ? 'person' : undefined
}

/** With nothing to go by but the lists, and the name before it in a row of names. */
function guessedKindOf({ spans }: Claims, name: Name): IdentifierKind {
  const { words, head, cue } = name
  if (head.shape === 'upper' && (!head.shouted || isAcronym(head))) return 'organisation'
  if (standsAsPlace(name) || SITE_WORDS.has(cue) || ARTICLES.has(head.key)) return 'place'
  const [item, last] = [itemBefore(head), spans.at(-1)]
  if (item && last?.end === item.end && last.kind !== 'product') return last.kind
  const isSubject = isBeforeVerb(head) && isFamilyName(head.key)
  if (head.sort === 'family' || head.sort === 'given' || isSubject) return 'person'
  const isPlaced =
    ARTICLES.has(keyBefore(head)) ||
    isPlace(keyOfName(name)) ||
    words.some(({ sort }) => sort === 'place')
  return isPlaced ? 'place' : 'person'
}

const keyOfName = ({ words }: Name) => words.map(({ key }) => key).join(' ')

function isGiven(word: Word) {
  const { key, sort } = word
  if (isHeadWord(key) || isAcronym(word)) return isSpanishName(key)
  return key.length === 1 || (!MAJOR_PLACES.has(key) && (isGivenName(key) || sort === 'given'))
}

function standsAsPlace({ cue, head }: Name) {
  const isAside = head.gap.endsWith('(') && head.sort !== 'given' && head.sort !== 'family'
  return LOCATIVES.has(cue) || GEOGRAPHIC_WORDS.has(cue) || PLANT_WORDS.has(cue) || isAside
}

/** An article may belong to the name: "Los Arenales abastece", "pozo de los arenales". */
function startOf(claims: Claims, head: Word, kind: IdentifierKind) {
  const { previous: article, gap, shape, key, start } = head
  if (!article || !claims.isFree(article) || !/^[ ']$/.test(gap)) return start
  if (kind === 'person' && article.key === 'del' && !keyBefore(article)) return article.start
  if (!/^(?:el|la|los|las|l)$/.test(article.key)) return start
  if (gap === "'") return article.start
  if (article.shape === 'title')
    return shape === 'title' && !isHeadWord(key) && (isOrdinary(key) || kind !== 'person')
      ? article.start
      : start
  const isTown = isPlace(`${article.key} ${key}`)
  const cue = cueOf(head)?.key ?? ''
  const isSite = SITE_WORDS.has(cue) || PLANT_WORDS.has(cue)
  const isCaseless = shape === article.shape
  if (kind !== 'place' && kind !== 'plant') return start
  if (isHeadWord(key) && CONNECTORS.has(keyAfter(head))) return start
  return isTown ||
    (!PLANT_WORDS.has(key) && (isSite || (isCaseless && !isHeadWord(key) && !REGIONS.has(key))))
    ? article.start
    : start
}
