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
  MAJOR_PLACES,
  REGIONS,
} from '../lexicon/lookup'
import {
  AFTER_PERSON,
  BEFORE_PERSON,
  GEOGRAPHIC_WORDS,
  NAMED_PLANTS,
  ORGANISATION_WORDS,
  PLANT_ACRONYMS,
  PLANT_WORDS,
  TITLES,
} from '../lexicon/name-cues'
import { isProperName, type Name } from './name-shape'
import { isCalledPlant, plantSpan } from './plants'
import { categoryAround, categoryOf } from './product-categories'
import { modelEnd } from './product-models'
import { listedOrganisationAt } from './products'
import type { Claims, Span } from './span'
import { isHeadWord, keyAfter, type Word } from './word'

const SOUNDS_CORPORATE =
  /a[qg]ua|h[iy]dr[oa]|te(?:c|ch|k)\b|tecn|\blab|qu[ia][ml]|chem\b|electr|osmo|serv|\bindus/

/** The identifier that a name is, if it is one. */
export function spanOfName(claims: Claims, name: Name): Span | undefined {
  const product = asProduct(claims, name)
  if (product || !isProperName(name)) return product
  const { head, tail, words, legalForm } = name
  const kind = legalForm ? 'organisation' : kindOf(claims, name)
  const endsInInitial = /^(?:.|uu)$/.test(tail.key) && claims.passage.plain[tail.end] === '.'
  const span = { kind, start: startOf(head), end: tail.end + (legalForm || Number(endsInInitial)) }
  if (kind === 'plant') return plantSpan(claims, name, span)
  if (kind !== 'person') return span
  const own = words.filter(({ key }) => !TITLES.has(key))
  return { ...span, identity: own.map(({ key }) => key).join(' ') }
}

/** A name that no list has, but that a noun, a model number or a trademark sign shows to be one. */
function asProduct(claims: Claims, { words, head, tail, legalForm }: Name): Span | undefined {
  const { passage } = claims
  if (legalForm || words.some(({ key }) => isHeadWord(key) || CONNECTORS.has(key))) return undefined
  if (words.every(({ key }) => isGeneric(key) || key.length < 3)) return undefined
  const range = {
    start: head.start,
    end: passage.tokens[modelEnd(claims, tail.index)]?.end ?? tail.end,
  }
  const model = passage.plain.slice(tail.end, range.end)
  const hasModel = /\d\d|[A-Z]-?\d/.test(model) && !/^[ -](?:19|20)\d\d$|^_/.test(model)
  const isSure = words.some(({ weight }) => weight === 'sure')
  const isCapital = isSure || words.some(({ weight }) => weight === 'capital')
  const isListed = MAJOR_PLACES.has(tail.key) || isGivenName(head.key)
  const isProduct =
    /[®™]/.test(passage.plain.charAt(tail.end)) ||
    (isCapital && (hasModel || !isListed) && categoryAround(passage, range) !== undefined) ||
    (hasModel && !isListed && (isSure || (isCapital && /[A-Z]|\d{3}/.test(model))))
  return isProduct ? { kind: 'product', ...range, category: categoryOf(passage, range) } : undefined
}

function kindOf({ passage }: Claims, name: Name): IdentifierKind {
  const { words, head, tail, cue } = name
  const key = words.map((word) => word.key).join(' ')
  const next = keyAfter(tail)
  const has = (sorts: Set<string>) =>
    words.length > 1 && (sorts.has(head.key) || sorts.has(tail.key))
  if (words.some((word) => PLANT_ACRONYMS.has(word.key)) || NAMED_PLANTS.has(cue)) return 'plant'
  if (listedOrganisationAt(passage.tokens, head.index) !== undefined) return 'organisation'
  if (TITLES.has(head.key) || TITLES.has(cue)) return 'person'

  const looksLikePerson = isGivenName(head.key) || head.key.length === 1
  const actsAsPerson = BEFORE_PERSON.has(cue) || AFTER_PERSON.has(next)
  const standsAsPlace =
    LOCATIVES.has(cue) ||
    GEOGRAPHIC_WORDS.has(cue) ||
    PLANT_WORDS.has(cue) ||
    head.gap.endsWith('(')
  const isLikelierPerson =
    (actsAsPerson && !REGIONS.has(key)) ||
    (looksLikePerson && words.length === 1 && !MAJOR_PLACES.has(key))
  if (PLACE_INITIALS.has(head.text) || (isPlace(key) && (standsAsPlace || !isLikelierPerson)))
    return 'place'
  if (ENGLISH_DEMONYMS.has(tail.key)) return 'place'
  if (has(PLANT_WORDS)) return 'plant'
  if (has(ORGANISATION_WORDS) || words.slice(1).some(({ gap }) => gap === ' & '))
    return 'organisation'
  if (isCalledPlant(passage, name) && !(looksLikePerson && isFamilyName(tail.key))) return 'plant'
  if (has(GEOGRAPHIC_WORDS) || GEOGRAPHIC_WORDS.has(cue)) return 'place'
  if (looksLikePerson) return 'person'
  if (
    ORGANISATION_WORDS.has(cue) ||
    SOUNDS_CORPORATE.test(key) ||
    (head.shape === 'upper' && !head.shouted)
  )
    return 'organisation'
  if (actsAsPerson) return 'person'

  if (standsAsPlace || ARTICLES.has(head.key) || words.some((word) => MAJOR_PLACES.has(word.key)))
    return 'place'
  return 'person'
}

/** An article that opens the sentence may belong to the name: "Los Arenales". */
function startOf({ previous, gap, shape, key, start }: Word) {
  const hasArticle = previous?.shape === 'title' && ARTICLES.has(previous.key) && gap === ' '
  return hasArticle && shape === 'title' && isOrdinary(key) && !isHeadWord(key)
    ? previous.start
    : start
}
