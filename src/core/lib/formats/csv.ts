import Papa from 'papaparse'
import { inBatches } from '#core/lib/collections'

export type Cell = string | number | null | undefined

/** `excel-es` is what Excel expects under Spanish settings: a BOM, semicolons and decimal commas. */
export const CSV_DIALECTS = ['standard', 'excel-es'] as const
export type CsvDialect = (typeof CSV_DIALECTS)[number]

interface CsvOptions<Column> {
  dialect?: CsvDialect
  /** The columns whose strings are numbers already rounded, such as `0.50`. Other strings are text. */
  decimals?: readonly Column[]
}

// What a spreadsheet would run as a formula. A plain negative number is none.
const FORMULA = /^(?!-\d+(\.\d+)?(e[+-]?\d+)?$)[=+\-@\t\r]/
const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/
// What a spreadsheet might turn into a number or a date: the version 4.1, the run 007, "mar-26".
const CONVERTIBLE =
  /^\s*([-(.,$€]*\s*\d|(ene|feb|mar|abr|may|jun|jul|ago|sep|oct|nov|dic)\p{L}*[-/. ]*\d+$)/iu

const SPANISH = { delimiter: ';', quotes: (cell: string) => cell.includes('\t') }

/** A row is by column name, or a list in the order of the columns. */
export function writeCsv<Column extends string>(
  columns: readonly Column[],
  rows: Iterable<Record<Column, Cell> | Cell[]>,
  { dialect = 'standard', decimals = [] }: CsvOptions<NoInfer<Column>> = {},
): string {
  const isSpanish = dialect === 'excel-es'
  const isDecimal = columns.map((column) => decimals.includes(column))
  const newline = isSpanish ? '\r\n' : '\n'
  const linesOf = (batch: (Record<Column, Cell> | Cell[])[]) => {
    const lists = batch.map((row) => (Array.isArray(row) ? row : columns.map((name) => row[name])))
    if (!isSpanish) return csvLines(lists)
    const cells = lists.map((row) => row.map((cell, at) => spanishCell(cell ?? '', isDecimal[at])))
    return Papa.unparse(cells, SPANISH)
  }
  // Joining makes one text of a batch, which Papa leaves as a tree of all its cells.
  const batches = Array.from(inBatches(rows, 500), (batch) => [linesOf(batch), ''].join(newline))
  return [isSpanish ? '\uFEFF' : '', linesOf([[...columns]]), newline, ...batches].join('')
}

/** Rows of standard CSV, with no header and no final line end. */
export function csvLines(rows: Cell[][]): string {
  return Papa.unparse(rows, { escapeFormulae: FORMULA, newline: '\n' })
}

/** Each column under its title, with the way to its cell in a row. */
export type Columns<Row> = Record<string, (row: Row) => Cell>

export function writeColumns<Row>(
  columns: Columns<Row>,
  rows: Row[],
  options?: CsvOptions<string>,
): string {
  const cells = rows.map((row) => Object.values(columns).map((cellOf) => cellOf(row)))
  return writeCsv(Object.keys(columns), cells, options)
}

function spanishCell(cell: string | number, isDecimal?: boolean): string {
  if (typeof cell === 'number' || (isDecimal && NUMBER.test(cell)))
    return String(cell).replace('.', ',')
  if (FORMULA.test(cell)) return `'${cell}`
  // Quotes do not stop a spreadsheet converting a cell; a tab does, and does not show.
  return CONVERTIBLE.test(cell) ? `\t${cell}` : cell
}
