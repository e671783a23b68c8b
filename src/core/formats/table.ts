import Papa from 'papaparse'
import { foldToKey } from '#core/text/fold'
import { ensureDelimitedFits, MEGABYTE } from './limits'

export interface TableRow {
  /** The row's number as a spreadsheet shows it. */
  line: number
  /** By column name, as `foldToKey` spells it. */
  cells: Record<string, string>
}

/**
 * The cells of delimited text, whichever of comma, semicolon or tab it uses. Empty rows stay, so
 * that row numbers match the file.
 */
export function readCells(text: string): string[][] {
  const declared = /^"?sep=(.)"?\r?\n/i.exec(text)
  const body = declared ? `\n${text.slice(declared[0].length)}` : text
  const preview = (delimiter: string) =>
    Papa.parse<string[]>(body.slice(0, MEGABYTE), { delimiter, preview: 20 }).data
  // Papa's own guess is misled by a title row and by decimal commas; a header holds no decimals.
  const width = (delimiter: string) =>
    Math.max(
      0,
      ...preview(delimiter).map((row) => row.filter((cell) => /^\s*\p{L}/u.test(cell)).length),
    )
  const delimiter =
    declared?.[1] ??
    ['\t', ';', ','].reduce((best, next) => (width(next) > width(best) ? next : best))
  ensureDelimitedFits(body, delimiter)
  return Papa.parse<string[]>(body, { delimiter }).data.map((row) => row.map((cell) => cell.trim()))
}

/** The rows under the first row that names every required column; undefined if none does. */
export function rowsUnderHeader(cells: string[][], required: string[]): TableRow[] | undefined {
  const start = cells.findIndex((row) => {
    const names = row.map(foldToKey)
    return required.every((column) => names.includes(column))
  })
  const header = cells[start]?.map(foldToKey)
  if (!header) return undefined
  return cells.slice(start + 1).flatMap((row, index) => {
    if (row.every((cell) => cell === '')) return []
    const named = Object.fromEntries(header.map((column, at) => [column, row[at] ?? '']))
    return [{ line: start + index + 2, cells: named }]
  })
}
