import type { GlossaryEntry, IdentifierKind } from '#core/model/privacy.schema'
import { isProductCategory } from '../categories'
import { isGeneric, isOrdinary } from '../lexicon/lookup'
import { COMMON_LAND } from '../lexicon/name-cues'
import { isFunctionWord } from '../passage'
import { keyOf } from '../words'
import { modelEnd } from './product-models'
import type { Claims, Span } from './span'
import { TermIndex } from './term-index'

type Known = Omit<Span, 'start' | 'end'> & { needsCapital?: boolean }
export type KnownTerms = TermIndex<Known>

const ANY_PUNCTUATION = /^[^|]{0,4}$/
const glossaries = new WeakMap<readonly GlossaryEntry[], KnownTerms>()

/** Indexed once per glossary, since a scan runs on every key. */
export function glossaryTerms(glossary: readonly GlossaryEntry[]): KnownTerms {
  const indexed = glossaries.get(glossary)
  if (indexed) return indexed
  const terms: KnownTerms = new TermIndex(ANY_PUNCTUATION)
  for (const { term, kind, aliases = [], category } of glossary)
    for (const name of [term, ...aliases])
      terms.add(name, {
        kind,
        identity: keyOf(term),
        category: isProductCategory(category) ? category : undefined,
      })
  glossaries.set(glossary, terms)
  return terms
}

/** Names found elsewhere in the case, or replaced before, which give away their other mentions. */
export function echoTerms(names: { kind: IdentifierKind; name: string }[]): KnownTerms {
  const terms: KnownTerms = new TermIndex(/^[^|,;]?$/)
  for (const { kind, name: identity } of names) {
    if (kind === 'date' || !/[a-z]{4}|\d{5}/.test(identity)) continue
    const words = identity.split(' ')
    terms.add(identity, {
      kind,
      identity,
      needsCapital: words.length === 1 && isOrdinary(identity),
    })
    if (kind === 'contact' || kind === 'asset') continue
    for (const word of words.filter(isDistinctive))
      if (kind === 'person' || !isOrdinary(word))
        terms.add(word, { kind, identity, needsCapital: isOrdinary(word) })
  }
  return terms
}

/** `beforeReadings` leaves for later the terms that could run into a number beside them. */
export function findKnownTerms(
  claims: Claims,
  terms: KnownTerms,
  { beforeReadings = false } = {},
): void {
  const { tokens, plain } = claims.passage
  tokens.forEach((token, index) => {
    const match = terms.match(tokens, index)
    if (!match) return
    const { needsCapital, ...known } = match.value
    if (needsCapital && token.shape === 'lower') return
    const last =
      tokens[known.kind === 'product' ? modelEnd(claims, match.last) : match.last] ?? token
    const touchesNumbers =
      known.kind === 'product' || token.shape === 'number' || last.shape === 'number'
    const cutsDecimal = /^\d[.,]\d/.test(plain.slice(last.end - 1, last.end + 2))
    if ((beforeReadings && touchesNumbers) || cutsDecimal) return
    const identity = last === tokens[match.last] ? known.identity : undefined
    claims.add({ ...known, identity, start: token.start, end: last.end })
  })
}

function isDistinctive(word: string) {
  return (
    /^[a-z]{4,}$/.test(word) && !isGeneric(word) && !COMMON_LAND.has(word) && !isFunctionWord(word)
  )
}
