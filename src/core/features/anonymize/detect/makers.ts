import type { ProductCategory } from '../categories'
import { MAKERS } from '../lexicon/products'
import { anyOf, keyOf } from '../words'
import { categoryAround } from './product-categories'
import { textBefore, type Claims, type Span } from './span'

const MADE_BY = /^(?:,? (?:de|de la marca|de la casa|from|by) | ?\()$/
const PEOPLE_OF = new RegExp(
  String.raw`\b(?:${anyOf(`
    tecnicos? comercial ingenieros? gente personal servicio visita informe laboratorio oferta
    cisterna camion el los engineer rep technician report`)} (?:de|from|at)|segun|per|(?:llam|avis|consult|pregunt|compr|ped|pid)[a-z]* a|habl[a-z]* con|called|asked) $`,
)

/** In "Acme 30 de Zentra" there is one product. The other name is its maker's. */
export function settleMakers({ spans, passage }: Claims): void {
  const { lower } = passage
  const ordered = spans.toSorted((a, b) => a.start - b.start)
  ordered.forEach((span, at) => {
    const name = keyOf(lower.slice(span.start, span.end))
    const isBrand = span.kind === 'product' && !span.identity && !/\d/.test(name)
    if (!isBrand && !(span.isGuess && span.kind === 'person')) return
    const before = textBefore(lower, span.start)
    const isMaker =
      followsProduct(ordered[at - 1], span, lower) ||
      (before.endsWith(' de ') && isMakeOf(categoryAround(passage, shifted(span, -3)), span)) ||
      (isBrand && (PEOPLE_OF.test(before) || (MAKERS.has(name) && !categoryAround(passage, span))))
    if (isMaker) Object.assign(span, { kind: 'organisation', category: undefined, isGuess: false })
  })
}

function followsProduct(previous: Span | undefined, { start }: Span, text: string) {
  return previous?.kind === 'product' && MADE_BY.test(text.slice(previous.end, start))
}

const shifted = ({ start, end }: Span, by: number) => ({ start: start + by, end })

/** "membranas de Acme" are its make. "bomba de Acme" may be the pump that doses it. */
function isMakeOf(noun: ProductCategory | undefined, { category }: Span) {
  if (!noun) return false
  return noun === category || /^(?:antiscalant|membrane|biocide|coagulant|flocculant)$/.test(noun)
}
