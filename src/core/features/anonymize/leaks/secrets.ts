import { visit } from 'jsonc-parser'
import { oncePerObject } from '#core/lib/collections'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import { sectionTexts } from '#core/model/case-sections'
import { GUIDANCE } from '#core/model/guidance'
import { idealFiles } from '#core/model/ideal'
import { placeOf } from '#core/model/layout'
import { notesOn } from '#core/model/notes'
import { fieldsOf } from '../case'
import type { History } from './former-names'
import { sureNamesIn } from './guesses'
import { findNames, privateNames, type PrivateNames } from './names'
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
const goldTextsOf = oncePerObject((entry: BenchmarkCase): string[] => {
  const { expected_key_signals = [], non_ignorable_signals = [] } = entry.gold?.answer ?? {}
  const cited = new Set<string>()
  for (const { scorings } of entry.responses)
    for (const { form } of scorings)
      for (const { type, reference } of form.automatic_fails_triggered)
        if (type === 'case_specific') cited.add(reference)
  return [...answersOf(entry), ...expected_key_signals, ...non_ignorable_signals, ...cited]
})

type Source = [texts: string[], secret: Secret]

function secretTextsOf(benchmark: Benchmark): Source[] {
  const { attachments, cases, notes } = benchmark
  // What the judges are told about a case gives its gold away as the gold's own words do.
  const guidance = notesOn({ notes }, GUIDANCE).flatMap(({ value }) => Object.entries(value.cases))
  return [
    ...guidance.map(([of, text]): Source => [[text], { kind: 'gold', of }]),
    ...[...attachments, ...idealFiles(benchmark)]
      .filter(({ path }) => placeOf(path)?.kind === 'idealResponse')
      .map(({ path, text }): Source => [proseIn(contentOf(text)), { kind: 'ideal', of: path }]),
    ...cases.flatMap((entry): Source[] => {
      const of = entry.document.case_id
      return [
        [entry.heldOut ? proseIn(fieldsOf(entry.document)) : [], { kind: 'heldOut', of }],
        [goldTextsOf(entry), { kind: 'gold', of }],
      ]
    }),
  ]
}

/** The bar keeps the end of one text and the start of the next from reading as a phrase. */
export const tightJoin = (value: unknown): string => textsIn(value).map(tighten).join('|')

/** All that a release must not repeat, and the means to find it in a text. */
export class Secrets {
  readonly texts: Repeats<Secret>
  readonly namesIn: (entry?: BenchmarkCase) => PrivateNames
  private answers?: Repeats<Secret>
  private readonly ownGold = oncePerObject(
    (entry: BenchmarkCase) => new Repeats(MARKING, [[goldTextsOf(entry), true]]),
  )

  constructor(
    readonly benchmark: Benchmark,
    readonly released: BenchmarkCase[],
    memberNames: string[] = [],
    history?: History,
  ) {
    this.namesIn = privateNames(benchmark, released, memberNames, history)
    this.texts = new Repeats(BLOCKING, secretTextsOf(benchmark))
  }

  get pasted(): Repeats<Secret> {
    return (this.answers ??= new Repeats(
      PASTED,
      this.benchmark.cases.map((entry): Source => [
        answersOf(entry),
        { kind: 'gold', of: entry.document.case_id },
      ]),
    ))
  }

  /** The passages that repeat a gold, beyond what the case and the response say, or give a name. */
  marks(text: string, entry: BenchmarkCase, response: BenchmarkResponse): Span[] {
    const tight = new TightText(text)
    let said: string | undefined
    const isKnown = (key: string) =>
      (said ??= `${tightCase(entry)}|${tightJoin(response.answer)}`).includes(key)
    return joinSpans(text, [
      ...this.ownGold(entry).find(tight, isKnown),
      ...this.texts.find(tight, isKnown),
      ...findNames(tight, this.namesIn(entry)),
      ...sureNamesIn(text).filter((found) => !isKnown(tighten(found.text))),
    ])
  }

  /** A cut joins what stood on either side of it, so the result is read again. */
  cutMarks(text: string, entry: BenchmarkCase, response: BenchmarkResponse): string {
    const marks = this.marks(text, entry, response)
    return marks.length ? this.cutMarks(withoutSpans(text, marks), entry, response) : text
  }

  cutNames(text: string, entry: BenchmarkCase): string {
    const names = this.namesIn(entry)
    const found = names.size ? findNames(new TightText(text), names) : []
    return found.length ? this.cutNames(withoutSpans(text, found), entry) : text
  }
}

/** The sections of a case that a release publishes. */
export const tightCase = oncePerObject((entry: BenchmarkCase) =>
  tightJoin(sectionTexts(entry.document)),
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
