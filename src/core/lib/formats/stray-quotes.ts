import type { ParseResult } from 'papaparse'

export type Parsed = Pick<ParseResult<string[]>, 'data' | 'errors'> & {
  meta: { delimiter: string }
}

const LINES_COMPARED = 20

/**
 * The first row, from 0, with a quote that was not meant to open a cell. Two such quotes, as in
 * `"falta` and `membrana de 8"`, make valid CSV in which the rows between them are one cell's text.
 */
export function rowOfStrayQuote({ data, errors, meta }: Parsed): number | undefined {
  const broken = errors.find(({ type }) => type === 'Quotes')?.row
  const swallowing = data.findIndex((row, at) =>
    row.some((_, column) => holdsRows(row, column, meta.delimiter, data[at - 1])),
  )
  return swallowing < 0 ? broken : Math.min(swallowing, broken ?? swallowing)
}

/** Whether a cell's lines, read with no quotes, are whole rows whose cells look like their columns'. */
function holdsRows(row: string[], column: number, delimiter: string, above: string[] = []) {
  const cell = row[column] ?? ''
  // Only a program that quotes on purpose doubles the quotes inside a cell.
  if (!cell.includes('\n') || cell.includes('"')) return false
  const [first = [], ...further] = cell
    .split('\n', LINES_COMPARED + 1)
    .filter((line, at) => at === 0 || line)
    .map((line) => line.split(delimiter))
  const width = above.length > 1 ? above.length : row.length
  if (column + first.length < width) return false
  const after = further.length < LINES_COMPARED ? row.length - column - 1 : 0
  const whole = further.filter(
    (line, at) => line.length + (at === further.length - 1 ? after : 0) === width,
  )
  if (!whole.length || whole.length * 2 < further.length) return false

  // The cells outside the quotes look right either way, and prove nothing.
  const opening = column + first.length === width ? first : []
  const inside = [
    ...opening.map((text, at) => ({ text, at: column + at })),
    ...whole.flatMap((line) => line.map((text, at) => ({ text, at }))),
  ].filter(({ at }) => at !== column)
  const alike = inside.filter(({ text, at }) =>
    [row[at], above[at]].some((model) => shapeOf(model) === shapeOf(text)),
  )
  const isTelling =
    alike.length > 1 || alike.some(({ text, at }) => /\d/.test(text) || (text && text === row[at]))
  return isTelling && alike.length * 2 > inside.length
}

/** `RO-FOUL-001` gives `a-a-0`. A comma of prose is followed by a space, which stays. */
function shapeOf(cell = '') {
  return cell
    .slice(0, 40)
    .replace(/\p{L}+( \p{L}+)*/gu, 'a')
    .replace(/\d+([.,]\d+)*/g, '0')
}
