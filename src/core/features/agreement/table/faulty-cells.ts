import { cellName, isCellError } from '#core/lib/formats/cell-errors'
import { tablePhrases as phrases } from '#core/lib/formats/rating-table.phrases'
import { message, type Message } from '#core/lib/text/message'
import type { TableMapping } from './mapping'
import { isBlank } from './scale'

/** The cells in use that hold a spreadsheet's error, and the rows whose scores may have shifted. */
export function faultsOfCells(
  cells: string[][],
  { header, columns, scoreColumns }: TableMapping,
): { line: number; fault: Message }[] {
  const scored = columns.score === undefined ? scoreColumns : [columns.score]
  const used = [...new Set([...Object.values(columns), ...scored])]
  const width = cells[header]?.length ?? 0
  return cells.flatMap((row, at) => {
    if (at <= header) return []
    // An unquoted 4,5 would hand each later score to the next rater.
    if (scored.length > 1 && row.slice(width).some(Boolean))
      return { line: at + 1, fault: phrases.tooManyCells }
    return used.flatMap((column) => {
      const found = row[column] ?? ''
      // #N/A is how a spreadsheet says that a score is missing.
      if (!isCellError(found) || (scored.includes(column) && isBlank(found))) return []
      const params = { cell: cellName(at, column), found: found.slice(0, 40) }
      return { line: at + 1, fault: message(phrases.cellError, params) }
    })
  })
}
