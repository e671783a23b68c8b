import { Repeats } from '#core/features/anonymize/leaks/repeats'
import { joinSpans, textsIn, TightText, type Span } from '#core/features/anonymize/leaks/tight'
import type { Answer } from '#core/model/response.schema'
import type { ScoringContent, TriggeredFail } from '#core/model/scoring.schema'

const QUOTED = /"([^"]+)"|“([^”]+)”|«([^»]+)»|‘([^’]+)’|(?<!\p{L})'([^']+)'/gu
const ELLIPSIS = /\[?(?:\.{3}|…)\]?/
const SENTENCE_END = /[.!?](?=\s+[\p{Lu}\d¿¡(])|\n/gu
const MARKED = { stretch: 20, least: 4 }
const UNMARKED = { stretch: 30, least: 30 }

/**
 * The evidence for an auto-fail: the rater's quotes, or else what their justification quotes.
 * It is cut from the response itself, so none of the rater's own words can come with it, and in
 * whole sentences, since half of one can say the opposite.
 */
export function quotesFor(
  fail: TriggeredFail,
  { details }: ScoringContent,
  answer: Answer,
): string[] {
  const recorded = (details?.quotes ?? [])
    .filter(({ about }) => about === `${fail.type}:${fail.reference}`)
    .map(({ text }) => text)
  const quoted = [...fail.justification.matchAll(QUOTED)].map((match) => match.slice(1).join(''))
  const marked = quoted
    .flatMap((text) => text.split(ELLIPSIS))
    .filter((text) => /\S\s+\S/.test(text))
  const attempts = [
    new Repeats(MARKED, [[recorded, true]]),
    new Repeats(MARKED, [[marked, true]]),
    new Repeats(UNMARKED, [[[fail.justification], true]]),
  ]
  const passages = textsIn(answer).map((text) => new TightText(text))
  for (const repeats of attempts) {
    const found = passages.flatMap((passage) =>
      joinSpans(
        passage.text,
        repeats.find(passage).map((span) => sentencesAround(passage.text, span)),
      ).map(({ start, end }) => passage.text.slice(start, end).trim()),
    )
    if (found.length) return [...new Set(found)]
  }
  return []
}

function sentencesAround(text: string, { start, end }: Span): Span {
  const stops = [...text.matchAll(SENTENCE_END)].map((stop) => stop.index + stop[0].length)
  return {
    start: stops.findLast((stop) => stop <= start) ?? 0,
    end: stops.find((stop) => stop >= end) ?? text.length,
  }
}
