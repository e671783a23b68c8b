import { countWhere } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import { measureNamed, namesEquipment } from '../headings'
import { headerOf, isTimeTitle, type Header } from './header'
import { isNumber } from './numbers'
import { isFilled, textOf, turned, type Cell, type Row, type Sheet } from './sheet'
import { calendarIn, isClock, isDate } from './times'

/** The rows under one header. A sheet may have several, one below or beside another. */
export interface Section extends Header {
  sheet: Sheet
  timeColumn: number
  /** The dated rows, and the undated ones among them. */
  rows: number[]
}

interface Axis {
  column: number
  isDated(cell: Cell | undefined): boolean
  dated: number
}

/** A log's dates begin within this many rows. */
const ROWS_SEARCHED = 500
const LONGEST_SUBTITLE = 40

export function sectionsOf(given: Sheet): Section[] {
  const down = axesOf(given)
  const across = given.rows
    .slice(0, 50)
    .reduce((most, row = []) => Math.max(most, countWhere(row, isDate)), 0)
  const isTurned = across >= 3 && down.every(({ dated }) => dated < across)
  const sheet = isTurned ? turned(given) : given
  const axes = isTurned ? axesOf(sheet) : down
  return axes.flatMap((axis, at) =>
    sectionsAlong(sheet, axis, at ? axis.column : 0, axes[at + 1]?.column ?? Infinity),
  )
}

/** The column of dates, and those of any tables beside it. */
function axesOf({ rows }: Sheet): Axis[] {
  const top = rows.slice(0, ROWS_SEARCHED).filter((row) => !!row)
  const width = top.reduce((widest, row) => Math.max(widest, row.length), 0)
  const columns = Array.from({ length: width }, (_, column) => {
    const cells = top.map((row) => row[column]).filter(isFilled)
    const at = cells.slice(0, 30).findIndex(isTimeTitle)
    return { column, cells: cells.slice(at + 1), title: cells[at] }
  })
  // Bare numbers and hours are times only under a title that says so.
  for (const isDated of [isDate, isClock, isNumber]) {
    const found = columns
      .filter(({ title }) => isDated === isDate || title)
      .map(({ column, cells, title }) => ({ column, title, dated: countWhere(cells, isDated) }))
    const most = Math.max(0, ...found.map(({ dated }) => dated))
    const likely = found.filter(({ dated, title }) => dated * 4 >= most && dated > (title ? 0 : 1))
    const first = likely.find(({ title }) => title) ?? likely[0]
    if (!first) continue
    // A second date under another title, such as the last cleaning's, dates nothing.
    const isTwin = ({ column, title }: typeof first) =>
      column > first.column + 1 && !!title && fold(textOf(title)) === fold(textOf(first.title))
    return [first, ...likely.filter(isTwin)].map(({ column, dated }) => ({
      column,
      dated,
      isDated,
    }))
  }
  return []
}

function sectionsAlong(sheet: Sheet, { column, isDated }: Axis, from: number, to: number) {
  const sections: Section[] = []
  const isWhole = from === 0 && to === Infinity
  const cellsOf = (row: number): Row => (sheet.rows[row] ?? []).slice(from, to).filter(isFilled)
  let undated: number[] = []

  /** Gives the open section its share of the undated rows, and returns those that head the next. */
  function settle() {
    const open = sections.at(-1)
    const start = open ? undated.findIndex((row) => startsTable(cellsOf(row))) : 0
    for (const row of start < 0 ? undated : undated.slice(0, start)) open?.rows.push(row)
    const heading = start < 0 ? [] : undated.slice(start)
    undated = []
    return heading
  }

  sheet.rows.forEach((cells, row) => {
    if (!cells || !(isWhole ? cells.some(isFilled) : cellsOf(row).length)) return
    if (!isDated(cells[column]) || isMonthTitle(cells, column)) return void undated.push(row)
    const above = undated.length ? settle() : []
    const open = sections.at(-1)
    if (open && !above.length) return void open.rows.push(row)
    const header = headerOf(sheet, above, column, [from, to])
    sections.push({
      ...(header.headings.size || !open ? header : open),
      sheet,
      timeColumn: column,
      rows: [row],
      titles: [...header.titles, ...(open?.titles ?? [sheet.name])],
    })
  })
  settle()
  // Words under the last reading are a footer.
  for (const { rows } of sections)
    while (
      !isDated(sheet.rows[rows.at(-1) ?? 0]?.[column]) &&
      !cellsOf(rows.at(-1) ?? 0).some(isNumber)
    )
      rows.pop()
  // So is a date in a title no reading.
  return sections.filter(({ rows, headings }) => headings.size > 0 || rows.length > 1)
}

/** "Marzo 2025" alone in its row. */
function isMonthTitle(cells: Row, column: number) {
  const cell = cells[column]
  return (
    typeof cell === 'string' && /^\p{L}+\D+\d{4}$/u.test(cell) && countWhere(cells, isFilled) === 1
  )
}

/** A row of headings, or a lone title that names another train, stage or month. */
function startsTable(cells: Row) {
  if (cells.some(isNumber)) return false
  const texts = [...new Set(cells.map(textOf))]
  const [title = ''] = texts
  if (texts.length > 1)
    return (
      texts.some(isTimeTitle) ||
      countWhere(texts, (text) => measureNamed(text) ?? namesEquipment(text)) > 1 ||
      /^(param|variable|ion|determinac|analy|anali)/.test(fold(title))
    )
  return (
    title.length < LONGEST_SUBTITLE &&
    title.split(' ').length <= 3 &&
    !/parad|stop|cip|limpi|clean/i.test(title) &&
    (namesEquipment(title) || !!calendarIn([title]).month)
  )
}
