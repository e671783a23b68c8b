import Papa from 'papaparse'
import { ensureGridFits, LIMITS } from '#core/formats/limits'
import { readCells } from '#core/formats/table'
import { limitPhrases } from '#core/locales/files'
import { Refusal } from '#core/text/problem'
import { tidyGrid, tidyText } from './blocks'
import type { CellPlace, Grid } from './grid'
import { blocksOfHtml } from './html-blocks'
import { hasHeader, rectangular, splitOperatingData, straighten } from './operating-table'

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
    const delimited = tidyGrid(readCells(text))
    if (isDelimited(text, delimited)) return delimited
  }
  const parsed = Papa.parse<string[]>(text, { delimiter: '\t', newline: '\n' })
  // Excel quotes only cells with a line break, so an inch mark can look like a quote left open.
  const rows = parsed.errors.length ? text.split('\n').map((line) => line.split('\t')) : parsed.data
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
 * Lays cells over the grid from `at`, as a spreadsheet does, growing it to fit. A whole table pasted
 * at the start of the first rows brings its own header and takes the place of what was there.
 */
export function pasteCells(grid: Grid, at: CellPlace, cells: Grid): Grid {
  const table = straighten(withoutTitle(tidyGrid(cells)))
  const isWhole = at.column === 0 && hasHeader(table)
  if (isWhole && (at.row <= 1 || !grid.slice(1).flat().some(Boolean))) return table
  const pasted = isWhole ? table.slice(1) : cells
  const result = grid.map((row) => [...row])
  pasted.forEach((row, down) => {
    const target = (result[at.row + down] ??= [])
    row.forEach((cell, across) => (target[at.column + across] = cell))
  })
  return rectangular(Array.from(result, (row = []) => row))
}

function withoutTitle(table: Grid): Grid {
  const start = table.findIndex((row) => row.filter(Boolean).length > 1)
  return start > 0 ? tidyGrid(table.slice(start)) : table
}
