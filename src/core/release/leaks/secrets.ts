import { visit } from 'jsonc-parser'
import { fieldsOf, TEXT_SECTIONS } from '#core/anonymize/case'
import type { Benchmark } from '#core/benchmark/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/benchmark/benchmark.schema'
import { placeOf } from '#core/benchmark/layout'
import { oncePerObject } from '#core/collections'
import { findNames, privateNames, type PrivateName } from './names'
import { Repeats, type Sensitivity } from './repeats'
import { joinSpans, textsIn, tighten, TightText, withoutSpans, type Span } from './tight'

/** Marks a justification against its own gold: about three words, or one whole anchor. */
const MARKING: Sensitivity = { stretch: 16, least: 4 }
/** Blocks a release: about six words. */
const BLOCKING: Sensitivity = { stretch: 30, least: 20 }
/** A gold is written from its case, so the two share phrases. A pasted answer is longer. */
const PASTED: Sensitivity = { stretch: 70, least: 36 }

export interface Secret {
  kind: 'gold' | 'ideal' | 'heldOut'
  /** A case's id, or a file's path. */
  of: string
}

/** What a gold says that its case does not: everything but the signals, which quote the case. */
function answersOf({ gold, details }: BenchmarkCase): string[] {
  const { caseFails, genericFails, checklists, waysToAct = [] } = details
  const answer = gold?.answer
  return textsIn([
    answer?.accepted_main_hypotheses,
    answer?.accepted_requested_data,
    answer?.accepted_recommended_actions,
    answer?.case_specific_automatic_fails.map(({ severity, ...words }) => words),
    [gold?.proseBefore, gold?.proseAfter, caseFails, checklists],
    Object.values(genericFails ?? {}).map(({ severity, ...scope }) => scope),
    waysToAct.map(({ id, ...words }) => words),
  ])
}

/** Scorings cite a gold's rules by their words, so they hold some of a gold that is not here. */
function goldTextsOf(entry: BenchmarkCase): string[] {
  const { expected_key_signals = [], non_ignorable_signals = [] } = entry.gold?.answer ?? {}
  const cited = entry.responses
    .flatMap(({ scorings }) => scorings.flatMap(({ form }) => form.automatic_fails_triggered))
    .flatMap(({ type, reference }) => (type === 'case_specific' ? reference : []))
  return [...answersOf(entry), ...expected_key_signals, ...non_ignorable_signals, ...new Set(cited)]
}

/** The bar keeps the end of one text and the start of the next from reading as a phrase. */
export const tightJoin = (value: unknown): string => textsIn(value).map(tighten).join('|')

/** All that a release must not repeat, and the means to find it in a text. */
export class Secrets {
  readonly texts = new Repeats<Secret>(BLOCKING)
  readonly pasted = new Repeats<Secret>(PASTED)
  readonly namesIn: (entry?: BenchmarkCase) => PrivateName[]
  private readonly ownGold = oncePerObject((entry: BenchmarkCase) =>
    new Repeats<true>(MARKING).add(goldTextsOf(entry), true),
  )

  constructor(
    benchmark: Benchmark,
    readonly released: BenchmarkCase[],
    memberNames: string[] = [],
  ) {
    this.namesIn = privateNames(benchmark, released, memberNames)
    for (const { path, text } of benchmark.attachments)
      if (placeOf(path)?.kind === 'idealResponse')
        this.texts.add(proseIn(contentOf(text)), { kind: 'ideal', of: path })
    for (const entry of benchmark.cases) {
      const of = entry.document.case_id
      if (entry.heldOut) this.texts.add(proseIn(fieldsOf(entry.document)), { kind: 'heldOut', of })
      this.texts.add(goldTextsOf(entry), { kind: 'gold', of })
      this.pasted.add(answersOf(entry), { kind: 'gold', of })
    }
  }

  /** The passages that repeat a gold, beyond what the case and the response say, or give a name. */
  marks(text: string, entry: BenchmarkCase, response: BenchmarkResponse): Span[] {
    const tight = new TightText(text)
    const known = () => `${tightCase(entry)}|${tightOnce(response.answer)}`
    return joinSpans(text, [
      ...this.ownGold(entry).find(tight, known),
      ...this.texts.find(tight, known),
      ...findNames(tight, this.namesIn(entry)),
    ])
  }

  /** A cut joins what stood on either side of it, so the result is read again. */
  cutMarks(text: string, entry: BenchmarkCase, response: BenchmarkResponse): string {
    const marks = this.marks(text, entry, response)
    return marks.length ? this.cutMarks(withoutSpans(text, marks), entry, response) : text
  }

  cutNames(text: string, entry: BenchmarkCase): string {
    const names = this.namesIn(entry)
    const found = names.length ? findNames(new TightText(text), names) : []
    return found.length ? this.cutNames(withoutSpans(text, found), entry) : text
  }
}

const tightOnce = oncePerObject<object, string>(tightJoin)

/** The sections of a case that a release publishes. */
export const tightCase = oncePerObject((entry: BenchmarkCase) =>
  tightJoin(TEXT_SECTIONS.map((section) => entry.document[section])),
)

/** A stored file that is not strict JSON is a secret all the same, so it is never turned down. */
function contentOf(json: string): unknown[] {
  const values: unknown[] = []
  visit(json, { onLiteralValue: (value) => void values.push(value) })
  return values
}

/** Ids, versions and timestamps are in public files too. */
function proseIn(value: unknown) {
  return textsIn(value).filter((text) => /\s/.test(text))
}
