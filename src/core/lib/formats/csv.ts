import { joinLines } from './lines'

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

// Text that is surely no formula and needs no quotes, as nearly all is.
const PLAIN = /^[a-z][\w./-]*$/i

/** A row is by column name, or a list in the order of the columns. */
export function writeCsv<Column extends string>(
  columns: readonly Column[],
  rows: Iterable<Record<Column, Cell> | Cell[]>,
  { dialect = 'standard', decimals = [] }: CsvOptions<NoInfer<Column>> = {},
): string {
  const { start, delimiter, newline, field } = DIALECTS[dialect]
  const isDecimal = columns.map((column) => decimals.includes(column))
  // Most cells repeat the one above them, whose field is then still here.
  const above: Cell[] = columns.map(() => null)
  const fields: string[] = columns.map(() => '')
  function lineOf(cells: Cell[]) {
    for (let at = 0; at < fields.length; at++) {
      const cell = cells[at]
      if (cell === above[at]) continue
      fields[at] = field(cell ?? '', isDecimal[at])
      above[at] = cell
    }
    return fields.join(delimiter)
  }
  function* lines() {
    yield start + columns.map((column) => field(column, false)).join(delimiter)
    for (const row of rows)
      yield lineOf(Array.isArray(row) ? row : columns.map((column) => row[column]))
    yield ''
  }
  return joinLines(lines(), newline)
}

const DIALECTS = {
  standard: { start: '', delimiter: ',', newline: '\n', field: standardField },
  'excel-es': { start: '\uFEFF', delimiter: ';', newline: '\r\n', field: spanishField },
}

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`

function standardField(cell: string | number): string {
  if (typeof cell === 'number' || cell === '' || PLAIN.test(cell)) return `${cell}`
  if (FORMULA.test(cell)) return quoted(`'${cell}`)
  return /[,"\r\n\uFEFF]|^ | $/.test(cell) ? quoted(cell) : cell
}

function spanishField(cell: string | number, isDecimal?: boolean): string {
  if (typeof cell === 'number' || (isDecimal && NUMBER.test(cell)))
    return String(cell).replace('.', ',')
  const text = keptAsText(cell)
  return /[;"\t\r\n\uFEFF]|^ | $/.test(text) ? quoted(text) : text
}

/** Quotes do not stop a spreadsheet converting a cell; a tab does, and does not show. */
function keptAsText(text: string): string {
  if (FORMULA.test(text)) return `'${text}`
  return CONVERTIBLE.test(text) ? `\t${text}` : text
}
