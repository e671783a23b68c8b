import { LIMITS } from '#core/lib/formats/limits'
import { foldName } from '#core/lib/text/fold'
import type { Field, TableMapping } from './mapping'

export type RaterKind = 'human' | 'judge'

export function kindOf(text: string): RaterKind | undefined {
  const word = foldName(text)
  if (/^(human[oa]?|persona?|reviewer|revisora?|expert[oa]?)$/.test(word)) return 'human'
  return /^(judge|jueza?|llm|llmjudge|juezllm|model|modelo|ai|ia)$/.test(word) ? 'judge' : undefined
}

/** One score as typed, with everything that its row says about it. */
export type Entry = Record<Field, string> & { line: number }

export function hasTooMany(
  cells: string[][],
  { header, columns, scoreColumns }: TableMapping,
): boolean {
  const inEachRow = columns.score === undefined ? scoreColumns.length : 1
  return (cells.length - header - 1) * inEachRow > LIMITS.ratings
}

/** None, of a table that has too many. */
export function entriesOf(cells: string[][], mapping: TableMapping): Entry[] {
  if (hasTooMany(cells, mapping)) return []
  const { header, columns, scoreColumns, judges } = mapping
  const titles = cells[header] ?? []
  const scored = columns.score === undefined ? scoreColumns : [columns.score]
  return cells.slice(header + 1).flatMap((typed, at) => {
    const row = withDecimalComma(typed, titles.length, columns.score)
    // Tables pasted one under another repeat their header.
    if (row.every((cell, column) => cell === '' || cell === titles[column])) return []
    const cell = (field: Field) => {
      const column = columns[field]
      return column === undefined ? undefined : (row[column] ?? '')
    }
    return scored.map((column) => {
      const rater = cell('rater') ?? titles[column] ?? ''
      const byCriterion = columns.rater !== undefined && columns.score === undefined
      return {
        line: header + at + 2,
        item: cell('item') ?? '',
        rater,
        rater_kind: cell('rater_kind') ?? (judges.includes(rater) ? 'judge' : 'human'),
        criterion: byCriterion ? (titles[column] ?? '') : (cell('criterion') ?? 'score'),
        score: row[column] ?? '',
        subject: cell('subject') ?? '',
        case: cell('case') ?? '',
        family: cell('family') ?? '',
      }
    })
  })
}

/** Between commas, an unquoted 4,5 is two cells. Taking the first would read it as a 4. */
function withDecimalComma(row: string[], width: number, score?: number) {
  if (score === undefined || row.length !== width + 1 || !row.at(-1)) return row
  const joined = row.slice(score, score + 2).join()
  return /^-?\d+,\d+$/.test(joined) ? row.toSpliced(score, 2, joined) : row
}
