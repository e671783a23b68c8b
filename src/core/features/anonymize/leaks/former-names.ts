import { CASE } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { groupBy, oncePerObject } from '#core/lib/collections'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { CaseContent } from '#core/model/case.schema'
import { stampOf } from '#core/model/stamp'
import { fieldsOf } from '../case'
import type { Fields } from '../finding'
import { isOrdinary } from '../lexicon/lookup'
import { keyOf } from '../words'
import { possibleNamesIn } from './guesses'
import { textsIn, TightText } from './tight'

/** What a case has said before, in any edition. A folder on disk does not know. */
export type History = (entry: BenchmarkCase) => CaseContent[]

export function historyIn(ledger: Ledger): History {
  let byId: Map<string, [key: string, content: CaseContent][]> | undefined
  return ({ document: { case_id } }) => {
    byId ??= groupBy(ledger.all(CASE), ([, content]) => content.document.case_id)
    return (byId.get(case_id) ?? []).flatMap(([key]) =>
      ledger.history(CASE, key).flatMap(({ body }) => body ?? []),
    )
  }
}

const namesIn = (fields: Fields) =>
  possibleNamesIn(fields).flatMap((finding) =>
    [finding, ...(finding.parts ?? [])].flatMap(({ text, name }) => [text, name]),
  )

/** People delete by hand what the scanner missed, so any word in no dictionary counts too. */
const namesInText = oncePerObject(({ document: source }: CaseContent) => {
  const fields = fieldsOf(source)
  const words = new Set(
    textsIn(fields)
      .join(' ')
      .match(/\p{L}{4,}/gu),
  )
  return [...namesIn(fields), ...[...words].filter((word) => !isOrdinary(keyOf(word)))]
})

const namesInAnswer = oncePerObject((answer: object) =>
  namesIn({ answer: textsIn(answer).join('\n') }),
)

/**
 * The names that a case's responses were told and that it no longer gives. Where the text that a
 * response answered is not at hand, every name in the response may have come from it.
 */
export function formerNames(entry: BenchmarkCase, history?: History): string[] {
  const earlier = entry.responses.filter(
    ({ answeredCase }) => answeredCase && answeredCase !== stampOf(entry).text,
  )
  if (earlier.length === 0) return []
  const texts = new Map(history?.(entry).map((content) => [stampOf(content).text, content]))
  const names = earlier.flatMap(({ answeredCase = '', answer }) => {
    const answered = texts.get(answeredCase)
    return answered ? namesInText(answered) : namesInAnswer(answer)
  })
  const now = new TightText(textsIn(fieldsOf(entry.document)).join('\n'))
  return [...new Set(names)].filter((name) => !now.has(name))
}
