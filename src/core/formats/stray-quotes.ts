import type { ParseResult } from 'papaparse'
import { countWhere } from '#core/collections'

const LINES_COMPARED = 20

/**
 * The first row, from 0, with a quote that was not meant to open a cell. Two such quotes, as in
 * `"falta` and `membrana de 8"`, make valid CSV in which the rows between them are one cell's text.
 */
export function rowOfStrayQuote({ data, errors, meta }: ParseResult<string[]>): number | undefined {
  const broken = errors.find(({ type }) => type === 'Quotes')?.row
  const swallowing = data.findIndex((row, at) =>
    row.some((_, column) => holdsRows(row, column, meta.delimiter, data[at - 1])),
  )
  return swallowing < 0 ? broken : Math.min(swallowing, broken ?? swallowing)
}

/** Whether most of a cell's further lines, read with no quotes, look like the rows above them. */
function holdsRows(row: string[], column: number, delimiter: string, above: string[] = []) {
  const cell = row[column] ?? ''
  // Only a program that quotes on purpose doubles the quotes inside a cell.
  if (!cell.includes('\n') || cell.includes('"')) return false
  const [first = [], ...further] = cell
    .split('\n', LINES_COMPARED + 1)
    .map((line) => line.split(delimiter))
  if (further.length < LINES_COMPARED) further.at(-1)?.push(...row.slice(column + 1))
  const opening = [...row.slice(0, column), ...first]
  const filled = further.filter((line) => line.some(Boolean))
  const models = [row.length, above.length].includes(opening.length) ? [opening, above] : [above]
  const alike = countWhere(filled, (line) => models.some((model) => isAlike(line, model)))
  return alike > 0 && alike * 2 >= filled.length
}

function isAlike(line: string[], model: string[]) {
  if (line.length < 2 || line.length !== model.length) return false
  const same = countWhere([...line.keys()], (at) => shapeOf(line[at]) === shapeOf(model[at]))
  if (same * 2 > line.length) return true
  // In two columns, one is the text with the quote, and only an id or a number tells the other.
  const isId = (cell: string, at: number) => /\d/.test(cell) && shapeOf(cell) === shapeOf(model[at])
  return line.length === 2 && line.some(isId)
}

/** `RO-FOUL-001` gives `a-a-0`. A comma of prose is followed by a space, which stays. */
function shapeOf(cell = '') {
  return cell
    .slice(0, 40)
    .replace(/\p{L}+( \p{L}+)*/gu, 'a')
    .replace(/\d+([.,]\d+)*/g, '0')
}
