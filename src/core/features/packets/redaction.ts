import type { NameFinder } from '#core/features/anonymize/leaks/name-finder'
import { OMISSION, withoutSpans, type Span } from '#core/features/anonymize/leaks/tight'
import { responsesByKey } from '#core/features/grading/assignment/workload'
import { maskOf } from '#core/features/grading/mask'
import { passagesOf } from '#core/features/grading/passages'
import type { Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { loadAnswer } from '#core/model/long-text'
import type { Quote } from '#core/model/scoring-details.schema'
import type { ScoringContent } from '#core/model/scoring.schema'

/** Cuts private names from what a member is sent, and carries quotes across the cuts, both ways. */
export class Redaction {
  constructor(
    private readonly benchmark: Benchmark,
    private readonly namesIn: NameFinder,
  ) {}

  /** `about` is the key of a case or of a response. */
  cutter(about: string): (text: string) => string {
    const entry =
      responsesByKey(this.benchmark).get(about)?.entry ??
      this.benchmark.cases.find(({ key }) => key === about)
    return (text) => (entry ? withoutSpans(text, this.namesIn(text, entry)) : text)
  }

  /** A scoring with its quotes as they stand in the response that is sent. */
  sent<Scoring extends ScoringContent>(responseKey: string, scoring: Scoring): Scoring {
    const rivals = scoring.rivals?.map((rival) => this.sent(responseKey, rival))
    return this.requoted(responseKey, { ...scoring, rivals }, (quote, whole, cuts) => {
      if (!stands(quote, whole)) return { ...quote, text: this.cutter(responseKey)(quote.text) }
      const kept = cuts.map((_, at) => placeOfCut(cuts, at))
      return moved(quote, cuts, kept, withoutSpans(whole, cuts))
    })
  }

  /** A member's scoring with its quotes as they stand in the response here. */
  received<Scoring extends ScoringContent>(responseKey: string, scoring: Scoring): Scoring {
    return this.requoted(responseKey, scoring, (quote, whole, cuts) => {
      if (!stands(quote, withoutSpans(whole, cuts))) return quote
      const kept = cuts.map((_, at) => placeOfCut(cuts, at))
      return moved(quote, kept, cuts, whole)
    })
  }

  private requoted<Scoring extends ScoringContent>(
    responseKey: string,
    scoring: Scoring,
    requote: (quote: Quote, whole: string, cuts: Span[]) => Quote,
  ): Scoring {
    const { benchmark } = this
    const placed = responsesByKey(benchmark).get(responseKey)
    if (!placed || !scoring.details?.quotes) return scoring
    const passages = passagesOf(packOf(benchmark, placed.entry), loadAnswer(placed.response))
    const quotes = scoring.details.quotes.map((quote) => {
      const passage = passages.find(({ id }) => id === quote.passage)
      const whole = maskOf(benchmark).text(passage?.text ?? '')
      return requote(quote, whole, this.namesIn(whole, placed.entry))
    })
    return { ...scoring, details: { ...scoring.details, quotes } }
  }
}

const stands = (quote: Quote, passage: string) =>
  passage.slice(quote.start, quote.end) === quote.text

/** Where the mark of a cut stands in the text that is left. */
function placeOfCut(cuts: Span[], at: number): Span {
  const start = cuts
    .slice(0, at)
    .reduce((left, cut) => left - (cut.end - cut.start) + OMISSION.length, cuts[at]?.start ?? 0)
  return { start, end: start + OMISSION.length }
}

/** A quote in `text`, where each span of `from` has become that of `to`. Part of one takes it all. */
function moved(quote: Quote, from: Span[], to: Span[], text: string): Quote {
  const move = (edge: keyof Span) => {
    const offset = quote[edge]
    const at = from.findLastIndex(({ start }) => start < offset)
    const [before, after] = [from[at], to[at]]
    if (!before || !after) return offset
    return offset < before.end ? after[edge] : after.end + offset - before.end
  }
  const [start, end] = [move('start'), move('end')]
  return { ...quote, start, end, text: text.slice(start, end) }
}
