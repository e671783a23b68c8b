import type { Language } from '#core/lib/text/message'
import { textBefore, type Span } from './detect/span'
import type { Finding } from './finding'
import type { Passage } from './passage'
import type { Timeline } from './timeline'

// How a label is worded so that its sentence still reads well.

type Placed = Span & { passage: Passage }

export function labelInSentence(label: string, placed: Placed): string {
  const { passage, start, end, inner, adjective } = placed
  if (adjective) return `de ${label}`
  if (!inner) return (opensSentence(placed) ? capitalised(label) : label) + fullStopOf(placed)
  return (
    passage.typedAt({ start, end: inner.start }) +
    label +
    passage.typedAt({ start: inner.end, end }) +
    fullStopOf(placed)
  )
}

/** A date or a range as days from day 0. Undefined for what the timeline cannot count. */
export function countedDate(
  placed: Placed,
  timeline: Timeline,
  language: Language,
): Pick<Finding, 'label' | 'replacement'> | undefined {
  const relative = placed.dates?.map((date) => timeline.relative(date))
  if (!relative?.length || !relative.every(Boolean)) return undefined
  const last = relative.pop() ?? ''
  const earlier = relative.join(language === 'es' ? ', el ' : ', ')
  const label = earlier ? earlier + rangeLink(placed, language) + last : last
  // After "los días", the numbers are enough.
  if (earlier && /\bdias $/.test(textBefore(placed.passage.lower, placed.start)))
    return { label, replacement: label.replace(/(?:el )?día /g, '') }
  return { label, replacement: dateInSentence(label, placed, language) }
}

/** The dot of "S.L." may also be the one that ends its sentence. */
function fullStopOf({ kind, passage: { plain }, end, inner }: Placed) {
  const takesDot = kind === 'organisation' && plain[end - 1] === '.' && (inner?.end ?? end) === end
  return takesDot && /^(?: +[A-Z¿¡]| *\r?\n| *$)/.test(plain.slice(end, end + 8)) ? '.' : ''
}

function rangeLink({ passage, start, end }: Placed, language: Language) {
  const isPair = /(?: (?:y|i|e|et|and)|\d,) /.test(passage.lower.slice(start, end))
  return { es: isPair ? ' y el ' : ' al ', en: isPair ? ' and ' : ' to ' }[language]
}

function dateInSentence(label: string, placed: Placed, language: Language) {
  if (opensSentence(placed)) return capitalised(label)
  const needsArticle = /\b(?:en|desde|hasta|entre|durante|para|y) $/.test(
    textBefore(placed.passage.lower, placed.start),
  )
  return language === 'es' && needsArticle ? `el ${label}` : label
}

function opensSentence({ passage, start }: Placed) {
  return (
    start === 0 || /(?:\n[-*•\s]*|^[-*•]\s+|[.!?]\s+)$/.test(textBefore(passage.plain, start, 8))
  )
}

function capitalised(text: string) {
  return text.charAt(0).toUpperCase() + text.slice(1)
}
