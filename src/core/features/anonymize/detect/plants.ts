import { PLANT_WORDS } from '../lexicon/name-cues'
import type { Passage } from '../passage'
import { anyOf } from '../words'
import type { Name } from './name-shape'
import { textBefore, type Claims, type Span } from './span'

const SORT = anyOf([...PLANT_WORDS].join(' '))
const SPANISH_QUALIFIER = anyOf(`${SORT} termica solar nuclear piloto industrial inversa`)
const ENGLISH_QUALIFIER = anyOf(`${SORT} ro water treatment reuse reclamation power pilot brackish`)
const SORT_BEFORE = new RegExp(
  String.raw`\b${SORT}(?: (?:de )?${SPANISH_QUALIFIER}){0,2}(?: del?)? ["“«]?$`,
)
const SORT_AFTER = new RegExp(String.raw`^(?: ${ENGLISH_QUALIFIER}){0,3} (?:${SORT}|ro)\b`)

/** Whether the words beside a name say that it is a plant's. */
export function isCalledPlant({ lower, language }: Passage, { head, tail }: Name): boolean {
  return language === 'es'
    ? SORT_BEFORE.test(textBefore(lower, head.start))
    : SORT_AFTER.test(lower.slice(tail.end, tail.end + 50))
}

/** The finding takes in what sort of plant it is, and the replacement leaves those words. */
export function plantSpan(claims: Claims, { words }: Name, span: Span): Span {
  const { lower, language } = claims.passage
  const own = words.filter(({ key }, index) => !PLANT_WORDS.has(key) && !isLinkToSort(words, index))
  const [first, last] = [own[0], own.at(-1)]
  if (!first || !last) return span
  const inner = {
    start: first === words[0] ? span.start : first.start,
    end: last === words.at(-1) ? span.end : last.end,
  }
  const before = SORT_BEFORE.exec(textBefore(lower, inner.start))?.[0] ?? ''
  const after =
    (language === 'en' && SORT_AFTER.exec(lower.slice(inner.end, inner.end + 50))?.[0]) || ''
  const wider = {
    start: Math.min(span.start, inner.start - before.length),
    end: Math.max(span.end, inner.end + after.length),
  }
  const identity = own.map(({ key }) => key).join(' ')
  return { ...span, ...(claims.isFree(wider) && wider), inner, identity }
}

function isLinkToSort(words: Name['words'], index: number) {
  return /^del?$/.test(words[index]?.key ?? '') && PLANT_WORDS.has(words[index - 1]?.key ?? '')
}
