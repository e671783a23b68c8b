import { readWorkbook, type Worksheet } from '#core/lib/formats/workbook'
import { textOfCell } from '#core/lib/formats/workbook-cell'
import type { Language } from '#core/lib/text/message'
import type { Grid } from './grid'

/** What a person sees of an .xlsx: its visible cells, each as Excel shows it. */
export function sheetsOf(
  files: Map<string, Uint8Array>,
  language: Language,
): { name: string; grid: Grid }[] {
  return readWorkbook(files, (cell) => textOfCell(cell, language))
    .filter(({ isHidden }) => !isHidden)
    .map((sheet) => ({ name: sheet.name, grid: gridOf(sheet) }))
}

/** Empty rows come back as one, since a gap is what parts two tables. */
function gridOf({ cells, hiddenRows, hiddenColumns }: Worksheet): Grid {
  const filled = new Set(cells.flatMap((row) => Object.keys(row).map(Number)))
  const columns = [...filled]
    .filter((column) => !hiddenColumns.some(([first, last]) => column >= first && column <= last))
    .sort((a, b) => a - b)
  return cells.flatMap((row, at) => {
    const gap = at > 0 && !cells[at - 1] && !hiddenRows.has(at - 1) ? [[]] : []
    return hiddenRows.has(at) ? gap : [...gap, columns.map((column) => row[column] ?? '')]
  })
}
