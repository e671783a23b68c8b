import type { Localized } from '#core/lib/text/message'
import type { Criterion, RubricPack } from '#core/model/pack.schema'
import type { Answer } from '#core/model/response.schema'
import type { Quote } from '#core/model/scoring-details.schema'

/** One run of a response's text: a field, an item of a list, or a part of an item. */
export interface Passage {
  id: string
  text: string
  label?: Localized
}

export interface Span {
  start: number
  end: number
}

/** A field's passages, item by item. */
export function itemsOf({ key, parts = [] }: Criterion, answer: Answer): Passage[][] {
  const field = answer[key] ?? []
  if (typeof field === 'string') return [[{ id: key, text: field }]]
  return field.map((item, at) =>
    typeof item === 'string'
      ? [{ id: `${key}/${at}`, text: item }]
      : parts.map((part) => ({
          id: `${key}/${at}/${part.key}`,
          text: item[part.key] ?? '',
          label: part.name,
        })),
  )
}

export function passagesOf(pack: RubricPack, answer: Answer): Passage[] {
  return pack.criteria.flatMap((criterion) => itemsOf(criterion, answer).flat())
}

/** The quote of a span, less the white space at its ends, and never half a character. */
export function quoteOf(about: string, { id, text }: Passage, span: Span): Quote | undefined {
  const splitsPair = (at: number) => (text.codePointAt(at - 1) ?? 0) > 0xffff
  const from = span.start - Number(splitsPair(span.start))
  const chosen = text.slice(from, span.end + Number(splitsPair(span.end)))
  const words = chosen.trim()
  const start = from + chosen.length - chosen.trimStart().length
  return words ? { about, passage: id, start, end: start + words.length, text: words } : undefined
}

export function isExact(quote: Quote, passages: Passage[]): boolean {
  const passage = passages.find(({ id }) => id === quote.passage)
  return !!passage?.text.includes(quote.text)
}

const sentences = new Intl.Segmenter('es', { granularity: 'sentence' })

export function sentencesOf(text: string): Span[] {
  return [...sentences.segment(text)]
    .filter(({ segment }) => segment.trim())
    .map(({ index, segment }) => ({ start: index, end: index + segment.trimEnd().length }))
}

/** The answer with some of its passages replaced, by their ids. */
export function withPassages(
  pack: RubricPack,
  answer: Answer,
  edits: Record<string, string>,
): Answer {
  const fields = pack.criteria.map((criterion) => {
    const items = itemsOf(criterion, answer).map((passages) =>
      passages.map(({ id, text }) => edits[id]?.trim() ?? text),
    )
    const { key, answer: shape, parts = [] } = criterion
    if (shape === 'groups')
      return [
        key,
        items.map((texts) => Object.fromEntries(parts.map((part, at) => [part.key, texts[at]]))),
      ]
    return [key, shape === 'text' ? items.flat().join() : items.flat()]
  })
  return Object.fromEntries(fields) as Answer
}
