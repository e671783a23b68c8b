import { countWhere } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import { dimensionOf } from '../../labels'
import { measureNamed, namesGroup, splitUnit } from '../headings'
import { isNumber } from './numbers'
import { isFilled, textOf, type Cell, type Sheet } from './sheet'

export interface Header {
  /** By column: its titles, from the top down. */
  headings: Map<number, string[]>
  /** The text above the headings, the nearest first. */
  titles: string[]
  /** The columns that the table may use, from the first to before the second. */
  span: [from: number, to: number]
}

const MOST_LEVELS = 5
const ROWS_ABOVE = 30
const TIME_TITLE =
  /^(fecha|date|dia|day|hora|time|mes|month|timestamp|datetime|tiempo|marca (temporal|de tiempo))(?![a-z:]|.*:$| de (marcha|servicio|func)| (on line|in service|online))|^(sample|reading|log|local|utc)[ _]?(date|time)|^fechahora/

export function isTimeTitle(cell: Cell | undefined): boolean {
  return typeof cell === 'string' && cell.length < 40 && TIME_TITLE.test(fold(cell))
}

const isUnit = (title: string) => !splitUnit(title).name

/** Tells the headings from the titles in the rows above a table's first date. */
export function headerOf(
  sheet: Sheet,
  above: number[],
  timeColumn: number,
  span: Header['span'],
): Header {
  const [from, to] = span
  const rows = above.slice(-ROWS_ABOVE).map((row) => ({
    row,
    cells: Array.from((sheet.rows[row] ?? []).slice(from, to), (cell) =>
      textOf(cell).replace(/^[-–—:]+$/, ''),
    ),
  }))
  const time = timeColumn - from
  const widest = Math.max(0, ...rows.map(({ cells }) => countWhere(cells, isFilled)))
  const levels: typeof rows = []
  for (const entry of rows.toReversed()) {
    if (!entry.cells.some(isFilled)) continue
    if (isHeadingRow(entry.cells, time, widest, levels[0]?.cells)) levels.unshift(entry)
    // Limits, design values and subtitles may stand between the headings and the readings.
    else if (levels.length) break
    if (levels.length === MOST_LEVELS) break
  }

  const width = Math.max(0, ...levels.map(({ cells }) => cells.length))
  const grid = levels.map(({ cells }) => Array.from({ length: width }, (_, at) => cells[at] ?? ''))
  const merges = sheet.merged.flatMap(([first, last]) =>
    levels.flatMap(({ row }, level) =>
      last.column > first.column && row >= first.row - 1 && row < last.row
        ? { level, start: first.column - 1 - from, end: last.column - from }
        : [],
    ),
  )
  for (const { level, start, end } of merges)
    if (start >= 0) grid[level]?.fill(grid[level][start] ?? '', start, end)
  if (!merges.length) spreadGroups(grid, time)

  const headings = new Map<number, string[]>()
  for (let column = 0; column < width; column++) {
    const titles = [...new Set(grid.map((cells) => cells[column] ?? ''))].filter(Boolean)
    if (titles.length) headings.set(from + column, titles)
  }
  const titles = rows
    .filter((entry) => !levels.includes(entry))
    .map(({ cells }) => cells.filter(Boolean).join(' '))
  return { headings, titles: titles.reverse(), span }
}

function isHeadingRow(cells: string[], time: number, widest: number, below?: string[]) {
  const corner = cells[time] ?? ''
  const others = cells.filter((cell, column) => cell && column !== time)
  const isOpen = !corner || isTimeTitle(corner)
  if (isTimeTitle(corner) && others.some((cell) => !isNumber(cell))) return true
  // "1" and "2" under "Etapa".
  if (others.every((cell) => /^[1-4]$/.test(cell))) return isOpen && (others.length > 1 || !!corner)
  if (countWhere(others, isNumber) * 2 > others.length) return false
  // "Planta: | Los Almendros" is a title.
  if (cells.some((cell) => /:( |$)/.test(cell)) && !others.some(isUnit)) return false
  const [only = ''] = others
  if (new Set(others).size === 1 && widest > 2 && !isUnit(only))
    return isOpen && !!below && namesGroup(only)
  if (!below || isOpen || others.every(namesGroup)) return true
  // A historian labels its rows "Tag", "Description" and "Unit".
  return others.length * 3 >= (widest - 1) * 2 && (others.length > 2 || !isTimeTitle(below[time]))
}

/** Text keeps no merged cells: a group's title stands over its first column, and the rest are blank. */
function spreadGroups(grid: string[][], time: number) {
  grid.forEach((cells, level) => {
    const subtitleOf = (column: number) =>
      grid
        .slice(level + 1)
        .map((lower) => lower[column] ?? '')
        .find((title) => title && title !== cells[column] && !isUnit(title))
    for (let column = 1; column < cells.length; column++) {
      const [group, own] = [cells[column - 1], subtitleOf(column)]
      if (cells[column] || !group || !own || column - 1 === time || !subtitleOf(column - 1))
        continue
      const isSameFamily = grid.slice(0, level).every((up) => up[column] === up[column - 1])
      if (isSameFamily && belongsUnder(group, own)) cells[column] = group
    }
  })
}

function belongsUnder(group: string, own: string) {
  const [ofGroup, ofOwn] = [measureNamed(group), measureNamed(own)]
  if (isTimeTitle(own) || /^(observ|coment|remark|comment|not[ae])/.test(fold(own))) return false
  return !ofGroup || !ofOwn || dimensionOf(ofGroup) === dimensionOf(ofOwn)
}
