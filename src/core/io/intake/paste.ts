import Papa from 'papaparse'
import { limitPhrases } from '#core/lib/formats/files.phrases'
import { ensureGridFits, LIMITS } from '#core/lib/formats/limits'
import { rowOfStrayQuote } from '#core/lib/formats/stray-quotes'
import { tryCells } from '#core/lib/formats/table'
import { fold } from '#core/lib/text/fold'
import { Refusal } from '#core/lib/text/problem'
import { tidyGrid, tidyText } from './blocks'
import type { CellPlace, Grid } from './grid'
import { hasHeader, isUsualTitle, placesUnder } from './headers'
import { blocksOfHtml } from './html-blocks'
import { joinTables, laidOut, rectangular, splitOperatingData, straighten } from './operating-table'

export interface Clipboard {
  text: string
  html?: string
}

/** The cells on the clipboard. Undefined for a single piece of text, which pastes as usual. Throws a `Refusal` past the limits. */
export function cellsOfClipboard({ text, html }: Clipboard): Grid | undefined {
  if (text.length > LIMITS.pastedBytes) throw new Refusal(limitPhrases.pasteTooLarge)
  const lines = linesOf(text.replace(/^\uFEFF/, '')).filter((line) => !/^```\w*$/.test(line))
  const filled = lines.slice(0, lines.findLastIndex(Boolean) + 1)
  ensureFits(filled.map((line) => line.split(/[\t|]/)))
  const cells = tableIn(html) ?? cellsOfText(filled.join('\n'))
  ensureFits(cells)
  return cells.flat().length > 1 ? rectangular(cells) : undefined
}

/** A whole column copied from Excel ends in a million empty lines, which do not count. */
function linesOf(text: string) {
  let end = text.length
  while (text[end - 1] === '\n' || text[end - 1] === '\r') end--
  const lines = text.slice(0, end).split(/\r\n?|\n/, LIMITS.gridCells + 1)
  ensureGridFits(lines.length, 1)
  return lines
}

function ensureFits(cells: Grid) {
  ensureGridFits(
    cells.length,
    cells.reduce((most, row) => Math.max(most, row.length), 1),
  )
}

/** Word's plain text breaks a row wherever a cell has two paragraphs; its HTML does not. */
function tableIn(html = ''): Grid | undefined {
  // Excel's plain text is sound, and keeps the empty rows and columns that line a range up.
  if (!/<table/i.test(html) || /Excel\.Sheet|office:excel|google-sheets/i.test(html))
    return undefined
  if (html.length > LIMITS.pastedBytes) throw new Refusal(limitPhrases.pasteTooLarge)
  return blocksOfHtml(html).flatMap((block) => (block.kind === 'table' ? block.grid : []))
}

function cellsOfText(text: string): Grid {
  if (!text.includes('\t')) {
    const { grid } = splitOperatingData(text)
    if (grid.length > 1) return grid
    const { cells, fault } = tryCells(text)
    const delimited = tidyGrid(cells)
    if (isDelimited(text, delimited)) {
      if (fault) throw fault
      return delimited
    }
  }
  const parsed = Papa.parse<string[]>(text, { delimiter: '\t', newline: '\n' })
  // Excel quotes only cells with a line break, so an inch mark can look like a quote left open.
  const rows =
    rowOfStrayQuote(parsed) === undefined
      ? parsed.data
      : text.split('\n').map((line) => line.split('\t'))
  return rows.map((row) => row.map(tidyText))
}

/** Text copied from a CSV file. Commas alone prove nothing: `3,2` is one reading. */
function isDelimited(text: string, cells: Grid) {
  if (cells.length < 2) return false
  const lines = text.split('\n').filter((line) => line.trim())
  const hasSemicolons = lines.every((line) => /;\S/.test(line))
  return hasSemicolons || /^"?sep=/i.test(text) || hasHeader(straighten(withoutTitle(cells)))
}

/**
 * Lays cells over the grid from `at`, as a spreadsheet does, growing it to fit. Cells that come with
 * titles go under the columns of those names. A whole table pasted at the start of the first rows
 * takes the place of what was there.
 */
export function pasteCells(grid: Grid, at: CellPlace, cells: Grid): Grid {
  const untitled = withoutTitle(tidyGrid(cells))
  const [titles = [], ...values] = untitled
  if (at.column === 0 && hasHeader(straighten(untitled))) {
    const table = joinTables([untitled], grid[0] ?? [])
    const isEmpty = !grid.slice(1).flat().some(Boolean)
    return at.row <= 1 || isEmpty ? table : withRows(grid, at.row, table)
  }
  const [header = [], ...rows] = grid.map((row) => [...row])
  const isNamed = at.column > 0 && values.length > 0 && titles.every(isUsualTitle)
  const places = isNamed
    ? placesUnder(header, ['', ...titles]).slice(1)
    : (cells[0] ?? []).map((_, across) => at.column + across)
  const result = [header, ...rows]
  const start = isNamed ? Math.max(1, at.row) : at.row
  // An empty row keeps the ones below it beside their names.
  const pasted = isNamed ? rowsUnder(titles, cells) : cells
  pasted.forEach((row, down) => (result[start + down] = laidOut(row, places, result[start + down])))
  return rectangular(Array.from(result, (row = []) => row))
}

function rowsUnder(titles: string[], cells: Grid): Grid {
  const tidy = cells.map((row) => row.map(tidyText))
  const at = tidy.findIndex((row) => titles.every((title) => row.includes(title)))
  return tidy
    .slice(at + 1)
    .map((row) => titles.map((title) => row[tidy[at]?.indexOf(title) ?? 0] ?? ''))
}

/** A row of another variable moves down: written over, it would lend the new one its other readings. */
function withRows([known = [], ...rows]: Grid, from: number, [titles = [], ...added]: Grid): Grid {
  const header = [...known]
  const places = placesUnder(header, titles)
  added.forEach((cells, down) => {
    const at = from - 1 + down
    const under = rows[at] ?? []
    const isFree = !under.some(Boolean) || fold(under[0] ?? '') === fold(cells[0] ?? '')
    rows.splice(at, isFree ? 1 : 0, laidOut(cells, places, isFree ? under : []))
  })
  return rectangular([header, ...rows])
}

function withoutTitle(table: Grid): Grid {
  const start = table.findIndex((row) => row.filter(Boolean).length > 1)
  return start > 0 ? tidyGrid(table.slice(start)) : table
}
