import { countWhere } from '#core/lib/collections'
import { readMarkdownTable, writeMarkdownTable } from '#core/lib/formats/markdown-table'
import { fold } from '#core/lib/text/fold'
import { tidyGrid } from './blocks'
import type { Grid } from './grid'
import { hasHeader, isSurelyHeader, NAME_COLUMN, placesUnder } from './headers'
import { holdsReadings } from './sheet-blocks'

/** The operating data of a case: its first table, and whatever was written around it. */
export interface OperatingSection {
  before: string
  grid: Grid
  after: string
}

export function splitOperatingData(markdown: string): OperatingSection {
  const lines = markdown.split('\n')
  const start = lines.findIndex(
    (line, at) => line.includes('|') && (lines[at + 1]?.includes('|') || /^\s*\|/.test(line)),
  )
  if (start < 0) return { before: '', grid: [], after: markdown.trim() }
  const length = [...lines.slice(start), ''].findIndex((line) => !line.includes('|'))
  return {
    before: lines.slice(0, start).join('\n').trim(),
    grid: rectangular(readMarkdownTable(lines.slice(start, start + length).join('\n'))),
    after: lines
      .slice(start + length)
      .join('\n')
      .trim(),
  }
}

/** Rows with nothing in them are the editor's own, and are not written. */
export function joinOperatingData({ before, grid, after }: OperatingSection): string {
  const [header = [], ...rows] = grid.map((row) => row.map((cell) => cell.trim()))
  const filled = rows.filter((row) => row.some(Boolean))
  const table = filled.length ? writeMarkdownTable([header, ...filled]) : ''
  return [before.trim(), table, after.trim()].filter(Boolean).join('\n\n')
}

export function rectangular(grid: Grid): Grid {
  const width = grid.reduce((widest, row) => Math.max(widest, row.length), 0)
  return grid.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ''))
}

/** A table with its names in the first column and its header in one row, however it was laid out. */
export function straighten(table: Grid): Grid {
  const isName = (cell = '') => /^\p{L}/u.test(cell)
  const namesIn = (column: number) => countWhere(table.slice(1), (row) => isName(row[column]))
  const headed = table[0]?.findIndex((name) => NAME_COLUMN.test(fold(name))) ?? -1
  const worded = table[0]?.findIndex((_, column) => namesIn(column) * 2 > table.length - 1) ?? -1
  const names = Math.max(0, headed < 0 ? worded : headed)
  const rows = table.map((row) => [row[names] ?? '', ...row.toSpliced(names, 1)])
  const [first = [], second = [], ...rest] = rows
  const isOneHeader =
    rest.length > 0 &&
    ![first, second].some(holdsReadings) &&
    second.slice(1).some(Boolean) &&
    (!second[0] || second[0] === first[0] || NAME_COLUMN.test(fold(second[0])))
  if (!isOneHeader) return rows
  const header = first.map((name, column) =>
    [...new Set([name, second[column]])].filter(Boolean).join(' '),
  )
  return [header, ...rest]
}

/** Tables that follow one another with no gap, each from its own header. */
function tablesIn(cells: Grid): Grid[] {
  const tables: Grid[] = []
  for (const row of cells) {
    const open = tables.at(-1)
    if (open && !(isSurelyHeader(row) && open.some(holdsReadings))) open.push(row)
    else tables.push([row])
  }
  return tables.map((table) => straighten(tables.length > 1 ? tidyGrid(table) : table))
}

/** One table of several, with columns matched by name and nothing dropped. `usual` heads a first one that has no header. */
export function joinTables(tables: Grid[], usual: string[]): Grid {
  const header: string[] = []
  let previous: string[] | undefined
  const rows = tables.flatMap(tablesIn).flatMap((table) => {
    const [first = [], ...rest] = table
    const isHeaded = hasHeader(table) || (rest.some(holdsReadings) && isAllTitles(first))
    // With no header, only a table of the same shape can be the rest of the one before.
    const assumed = previous ? (previous.length === first.length ? previous : []) : usual
    previous = isHeaded ? first : first.map((_, column) => assumed[column] ?? '')
    const places = placesUnder(header, previous)
    return (isHeaded ? rest : table).map((cells) => laidOut(cells, places))
  })
  return rectangular([header, ...rows])
}

/** Words over numbers, which a report's table opens with: `Muestra | Pozo 1 | Pozo 2`. */
function isAllTitles([, ...titles]: string[]) {
  const isTitle = (cell: string) =>
    /^\p{Lu}/u.test(cell) && !/^(n\W?[ad]\W?|no\b.*|normal)$/i.test(cell)
  return titles.every(isTitle) && new Set(titles).size === titles.length
}

/** `under` with each cell put in its place. */
export function laidOut(cells: string[], places: number[], under: string[] = []): string[] {
  const row = [...under]
  places.forEach((place, column) => (row[place] = cells[column] ?? ''))
  return row
}
