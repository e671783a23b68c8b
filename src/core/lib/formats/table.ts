import Papa from 'papaparse'
import { countWhere } from '#core/lib/collections'
import { foldName, foldToKey } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import { ensureDelimitedFits, MEGABYTE } from './limits'
import { tablePhrases } from './rating-table.phrases'
import { rowOfStrayQuote, type Parsed } from './stray-quotes'
import { atLine, Unreadable } from './structured'

/** Longer cells are prose, which has commas and semicolons of its own. */
const LONGEST_TITLE = 80
const SHARED = { length: 8, count: 100_000 }

export interface TableRow {
  /** The row's number as a spreadsheet shows it. */
  line: number
  /** By column name, as `foldToKey` spells it. */
  cells: Record<string, string>
}

/**
 * The cells of delimited text, whichever of comma, semicolon or tab it uses. Empty rows stay, so
 * that row numbers match the file. Throws at a stray quote, which would swallow cells or rows.
 */
export function readCells(text: string): string[][] {
  const { cells, fault } = tryCells(text)
  if (fault) throw fault
  return cells
}

/** The same for text that may be no table at all: the stray quote is returned, not thrown. */
export function tryCells(
  text: string,
  delimiters = ['\t', ';', ','],
): { cells: string[][]; fault?: Unreadable } {
  const declared = /^"?sep=(.)"?[;,\t ]*\r?\n/i.exec(text)
  const body = declared ? `\n${text.slice(declared[0].length)}` : text
  const delimiter = declared?.[1] ?? likeliestDelimiter(body, delimiters)
  ensureDelimitedFits(body, delimiter)
  const parsed = parseSharing(body, delimiter)
  const stray = rowOfStrayQuote(parsed)
  // In place: a second copy of a large table would double its memory.
  const cells = parsed.data
  for (const row of cells) row.forEach((cell, at) => (row[at] = isFence(row) ? '' : cell.trim()))
  if (stray === undefined) return { cells }
  return { cells, fault: new Unreadable(message(tablePhrases.strayQuote, { line: stray + 1 })) }
}

/** Row by row, holding each short text once: a year of readings repeats a few thousand numbers. */
function parseSharing(text: string, delimiter: string): Parsed {
  const parsed: Parsed = { data: [], errors: [], meta: { delimiter } }
  const known = new Map<string, string>()
  Papa.parse<string[]>(text, {
    delimiter,
    step({ data: row, errors }) {
      for (const error of errors) parsed.errors.push({ ...error, row: parsed.data.length })
      row.forEach((cell, at) => {
        if (cell.length > SHARED.length) return
        const same = known.get(cell)
        if (same !== undefined) row[at] = same
        else if (known.size < SHARED.count) known.set(cell, cell)
      })
      parsed.data.push(row)
    },
  })
  return parsed
}

/** A table copied from a chat comes inside a code fence. */
function isFence(row: string[]) {
  return row.length === 1 && /^```\w*\s*$/.test(row[0] ?? '')
}

/**
 * The one that splits a row into the most titles, in as many cells as most other rows. Papa's own
 * guess is misled by decimal commas, which a header lacks, and by the commas of a title above it.
 */
function likeliestDelimiter(text: string, delimiters: string[]) {
  const top = text.slice(0, MEGABYTE).replace(/^[\t;, ]*\r?\n/gm, '')
  const guesses = delimiters.map((delimiter) => ({ delimiter, ...shapeUnder(delimiter, top) }))
  // Texts are full of commas, but hardly of the same number of tabs or semicolons in every row.
  // Even commas count only under a row of titles.
  const even = guesses.find(
    ({ delimiter, isEven, opensWithTitles }) => isEven && (delimiter !== ',' || opensWithTitles),
  )
  if (even) return even.delimiter
  const measure = guesses.some(({ hasHeader }) => hasHeader) ? 'inTable' : 'anywhere'
  return guesses.reduce((best, next) => (next[measure] > best[measure] ? next : best)).delimiter
}

function shapeUnder(delimiter: string, text: string) {
  const rows = Papa.parse<string[]>(text, { delimiter, preview: 30, skipEmptyLines: true }).data
  const counted = rows.map((row, at) => ({
    titles: countWhere(row, (cell) => cell.length <= LONGEST_TITLE && /^\s*\p{L}/u.test(cell)),
    alikeBelow:
      row.length > 1 ? countWhere(rows.slice(at + 1), ({ length }) => length === row.length) : 0,
  }))
  const headers = counted.filter(({ titles, alikeBelow }) => titles > 1 && alikeBelow > 0)
  return {
    isEven: rows.length > 1 && counted[0]?.alikeBelow === rows.length - 1,
    opensWithTitles: counted[0]?.titles === rows[0]?.length,
    hasHeader: headers.length > 0,
    inTable: Math.max(0, ...headers.map(({ titles, alikeBelow }) => titles * alikeBelow)),
    anywhere: Math.max(0, ...counted.map(({ titles }) => titles)),
  }
}

/**
 * The rows under the first row that names every required column; undefined if none does.
 * `synonyms` gives a column's other names.
 */
export function rowsUnderHeader(
  cells: string[][],
  required: string[],
  synonyms = new Map<string, string[]>(),
): TableRow[] | undefined {
  const meant = new Map([
    ...[...synonyms].flatMap(([column, names]) =>
      names.map((name) => [foldName(name), column] as const),
    ),
    ...required.map((column) => [foldName(column), column] as const),
  ])
  const namesOf = (row: string[]) => {
    const own = row.map(foldToKey)
    return row.map((title, at) => {
      const column = meant.get(foldName(title))
      return column && !own.includes(column) ? column : (own[at] ?? '')
    })
  }
  const start = cells.findIndex((row) => {
    const names = namesOf(row)
    return required.every((column) => names.includes(column))
  })
  const titles = cells[start]
  if (!titles) return undefined
  const header = namesOf(titles)
  const clash = clashOfColumns(
    cells,
    start,
    required.map((column) => header.indexOf(column)),
  )
  if (clash) throw clash
  // Of two columns with one name, the first is the one that was checked.
  const columns = header.map((column, at) => [column, at] as const).reverse()
  return cells.slice(start + 1).flatMap((row, index) => {
    if (row.every((cell, at) => cell === '' || cell === titles[at])) return []
    const named = Object.fromEntries(columns.map(([column, at]) => [column, row[at] ?? '']))
    return [{ line: start + index + 2, cells: named }]
  })
}

/** The fault of a table in which one of `columns` has a namesake that says something else. */
export function clashOfColumns(
  cells: string[][],
  header: number,
  columns: number[],
): Unreadable | undefined {
  const titles = cells[header] ?? []
  const names = titles.map(foldName)
  for (const column of columns)
    for (const [twin, name] of names.entries()) {
      if (twin === column || name !== names[column]) continue
      const at = cells.findIndex(
        (row, line) => line > header && row[twin] && row[twin] !== row[column],
      )
      if (at >= 0)
        return new Unreadable(
          message(tablePhrases.twoColumns, { column: titles[column] ?? '' }),
          atLine(at + 1),
        )
    }
  return undefined
}
