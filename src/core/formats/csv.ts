import Papa from 'papaparse'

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

export function writeCsv<Column extends string>(
  columns: readonly Column[],
  rows: Record<Column, Cell>[],
  { dialect = 'standard', decimals = [] }: CsvOptions<NoInfer<Column>> = {},
): string {
  if (dialect === 'standard') {
    const table = [[...columns], ...rows.map((row) => columns.map((column) => row[column] ?? ''))]
    return `${Papa.unparse(table, { newline: '\n', escapeFormulae: FORMULA })}\n`
  }
  const table = [
    columns.map(keptAsText),
    ...rows.map((row) =>
      columns.map((column) => {
        const cell = row[column] ?? ''
        const isNumber =
          typeof cell === 'number' || (decimals.includes(column) && NUMBER.test(cell))
        return isNumber ? String(cell).replace('.', ',') : keptAsText(cell)
      }),
    ),
  ]
  const quotes = (cell: string) => cell.includes('\t')
  return `\uFEFF${Papa.unparse(table, { delimiter: ';', newline: '\r\n', quotes })}\r\n`
}

/** Quotes do not stop a spreadsheet converting a cell; a tab does, and does not show. */
function keptAsText(text: string): string {
  if (FORMULA.test(text)) return `'${text}`
  return CONVERTIBLE.test(text) ? `\t${text}` : text
}
