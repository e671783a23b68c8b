import type { Cell } from '#core/lib/formats/csv'
import type { Language, Localized } from '#core/lib/text/message'
import { disagreementPhrases } from '../outcomes.phrases'
import type { Measure, Slice, Study } from '../study/study'
import { statisticNames } from '../terms.phrases'
import { namesOf } from '../view/view'
import { columnWords, words } from '../words.phrases'
import type { ExportTable } from './tables'

/** An exported table with its headings and its codes put into words. */
export function worded(
  { columns, rows }: ExportTable,
  study: Study,
  language: Language,
): ExportTable {
  const names = namesOf(study, language)
  const from =
    (...lists: Record<string, Localized>[]) =>
    (code: string) => {
      const list = lists.find((one) => Object.hasOwn(one, code))
      return list?.[code] ? names.t(list[code]) : code
    }
  const word = from(columnWords, words)
  const sides = new Map<string, { measure: Measure; side: 'A' | 'B' }>(
    study.measures.flatMap((measure) =>
      (['A', 'B'] as const).map(
        (side) => [`${measure.key}_${side.toLowerCase()}`, { measure, side }] as const,
      ),
    ),
  )
  const writers: Record<string, (code: string, row: Cell[]) => string> = {
    rater_a: names.raterName,
    rater_b: names.raterName,
    measure: names.measureName,
    slice: word,
    level: (code, row) => names.levelName(row[columns.indexOf('slice')] as Slice, code),
    statistic: from(statisticNames),
    family: (code) => names.levelName('family', code),
    kind: from(disagreementPhrases),
    provisional: (code) => word(code === 'True' ? 'yes' : 'no'),
  }
  const writerOf = columns.map((column) => (sides.has(column) ? word : writers[column]))
  function* inWords() {
    for (const row of rows)
      yield row.map((cell, at) =>
        typeof cell === 'string' ? (writerOf[at]?.(cell, row) ?? cell) : cell,
      )
  }
  const titleOf = (column: string) => {
    const found = sides.get(column)
    return found
      ? names.t(columnWords[`side${found.side}`], { measure: names.measureName(found.measure.key) })
      : word(column)
  }
  return { columns: columns.map(titleOf), rows: inWords() }
}
