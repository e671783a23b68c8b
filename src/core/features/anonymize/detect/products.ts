import { isProductCategory, type ProductCategory } from '../categories'
import { isGeneric, isInDictionary, isOrdinary, isWordOf } from '../lexicon/lookup'
import { BRANDS, MODELS, ORGANISATIONS } from '../lexicon/products'
import { isFunctionWord, type Token } from '../passage'
import { categoryAround, categoryOf } from './product-categories'
import { modelEnd } from './product-models'
import { rangeOf, textBefore, type Claims } from './span'
import { TermIndex } from './term-index'

const NAMES = new TermIndex<ProductCategory | 'organisation'>(/^[ +&-]{0,3}$/)
for (const [category, brands] of Object.entries(BRANDS))
  if (isProductCategory(category)) for (const brand of brands) NAMES.add(brand, category)
for (const name of ORGANISATIONS) NAMES.add(name, 'organisation')

const TAGGED = new Set<ProductCategory>([
  'pump',
  'energyRecovery',
  'instrument',
  'filter',
  'equipment',
])

const MODEL_PATTERNS = Object.entries(MODELS).map(([category, pattern]) => ({
  category,
  pattern: new RegExp(String.raw`(?<![a-z0-9])${pattern}(?![a-z]|[.,]\d)`, 'g'),
}))

/** Listed brands and model numbers, with the rest of the model that follows them. */
export function findProducts(claims: Claims): void {
  const { passage } = claims
  const { tokens } = passage
  const models = new Map<number, { category: string; end: number }>()
  for (const { category, pattern } of MODEL_PATTERNS)
    for (const match of passage.lower.matchAll(pattern))
      models.set(match.index, { category, end: rangeOf(match).end })
  const listedAt = (index: number) => {
    const model = models.get(tokens[index]?.start ?? -1)
    return model
      ? { value: model.category, last: lastTokenBefore(tokens, index, model.end) }
      : brandAt(tokens, index)
  }
  tokens.forEach((token, first) => {
    const listed = claims.isFree(token)
      ? (listedAt(first) ?? codedReagentAt(claims, first))
      : undefined
    if (!listed || listed.value === 'organisation') return
    const named = modelEnd(claims, listed.last)
    const line = tokens[named + 1]?.gap === ' ' ? listedAt(named + 1) : undefined
    const last = line ? modelEnd(claims, line.last) : named
    const range = {
      start: codeBefore(claims, first) ?? token.start,
      end: tokens[last]?.end ?? token.end,
    }
    // A maker sells many things; the product line after its name says which.
    const categories = tokens
      .slice(first, last + 1)
      .map((_, offset) => listedAt(first + offset)?.value)
    const category = categoryOf(passage, range, categories.findLast(isProductCategory))
    claims.add({ kind: 'product', ...range, category })
  })
}

/** The last token of a listed organisation that starts at a token. */
export function listedOrganisationAt(tokens: Token[], index: number): number | undefined {
  const brand = brandAt(tokens, index)
  return brand?.value === 'organisation' ? brand.last : undefined
}

/** A reagent or membrane has no plant tag, so a code after its noun is its trade name. */
function codedReagentAt({ passage }: Claims, index: number) {
  const token = passage.tokens[index]
  if (token?.shape !== 'upper' || token.gap !== ' ' || isGeneric(token.key)) return undefined
  if (isFunctionWord(token.key) || (token.shouted && isWordOf(passage.language, token.key)))
    return undefined
  const rest = passage.plain.slice(token.start, token.end + 4)
  const isCode = /^[A-Z]{2,5}[- ]?\d{2}|^[A-Z]-?\d{3}/.test(rest)
  // With no number after them, a few capitals are a maker's: "bombas ITT".
  const isMaker = /^[A-Z]{2,4}(?![-/ ]?\d|[-/A-Z₀-₉])/.test(rest)
  const category = isCode || isMaker ? categoryAround(passage, token) : undefined
  if (!category) return undefined
  const isOfMany = /[^s]s$/.test(passage.tokens[index - 1]?.key ?? '')
  return !TAGGED.has(category) || (isMaker && isOfMany)
    ? { value: category, last: index }
    : undefined
}

/** Where a short code that is joined to a brand starts: "X2-Acme". */
function codeBefore(claims: Claims, index: number) {
  const { tokens, plain } = claims.passage
  const end = tokens[index]?.start ?? 0
  const code = /\b[A-Za-z]{1,2}\d{1,2}-$/.exec(textBefore(plain, end, 6))?.[0]
  return code && claims.isFree({ start: end - code.length, end }) ? end - code.length : undefined
}

function brandAt(tokens: Token[], index: number) {
  const match = NAMES.match(tokens, index)
  const token = tokens[index]
  if (!match || !token) return undefined
  const words = tokens.slice(index, match.last + 1)
  if (
    words.length > 1 &&
    words.some(({ key }) => isFunctionWord(key) && key.length > 1) &&
    token.shape !== 'title'
  )
    return undefined
  if (words.some(({ key }) => key.length > 3 && !isInDictionary(key))) return match
  if (token.key.length > 4 && /^(?:a|con|de|por)$/.test(tokens[index - 1]?.key ?? '')) return match
  // A brand that is also a word needs a capital that the sentence does not explain, or its model.
  if (token.shape === 'lower') return undefined
  const next = tokens[match.last + 1]
  const hasModel = next && /^[ -]$/.test(next.gap) && next.shape !== 'lower' && !next.shouted
  const isAcronym =
    token.shape === 'upper' &&
    (token.key.length === 3 ? !isWordOf('es', token.key) : !isOrdinary(token.key))
  const isCapitalised =
    words.length > 1 ? words.every(({ shape }) => shape !== 'lower') : !token.opens
  return hasModel || isAcronym || (isCapitalised && !token.shouted) ? match : undefined
}

function lastTokenBefore(tokens: Token[], from: number, end: number) {
  let last = from
  while ((tokens[last + 1]?.start ?? end) < end) last++
  return last
}
