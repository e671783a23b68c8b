import { countBy } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import type { DayOrder } from '#core/lib/text/timestamps'
import { logPhrases as phrases } from '../log.phrases'
import type { Columns } from './layout'
import type { Notes } from './notes'
import { isNumber } from './numbers'
import type { Section } from './sections'
import { sampleOf } from './sampling'
import { isFilled, textOf, type Row } from './sheet'
import { readTimes, type Grain } from './times'

export interface DatedRows {
  rows: number[]
  times: Float64Array
  grain: Grain
  /** Undated lines of text, each at the time of the row above it. */
  remarks: { time: number; text: string }[]
}

const SUMMARY =
  /^(total|suma?|medi[ao]|mediana|promedio|prom\b|average|avg|mean|median|max|min|desv|std|resumen|summary|limit|diseno|design|objetivo|target)/

/** The rows of a section whose time can be read. Any other that holds a reading is named. */
export function datedRows(
  section: Section,
  columns: Columns,
  order: DayOrder | undefined,
  notes: Notes,
): DatedRows {
  const { sheet, timeColumn, titles } = section
  const { clock, shift, keys, tag, year, month, day } = columns
  const cellsOf = (row: number): Row => sheet.rows[row] ?? []
  const plain = (cells: Row, column = timeColumn) => String(cells[column] ?? '').trim()
  const parts = [clock, shift, tag, ...keys].filter((column) => column !== undefined)

  const countsDays = /^(dia|day|fecha|date)\b/.test(
    fold(section.headings.get(timeColumn)?.join(' ') ?? ''),
  )
  let above = ''
  const dates = section.rows.map(cellsOf).map((cells) => {
    const date =
      day === undefined ? plain(cells) : [year, month, day].map((it) => plain(cells, it)).join('-')
    // A day is written once for all its hours, shifts or trains.
    if (date) above = date
    // A bare 5 is a day only under a title that says so.
    if (!countsDays && /^[-+]?\d{1,4}$/.test(date)) return '?'
    return date || (parts.some((column) => isFilled(cells[column])) ? above : '?')
  })
  const clocks =
    clock === undefined ? undefined : section.rows.map((row) => plain(cellsOf(row), clock))
  const { values, grain, assumed } = readTimes(dates, clocks, titles, order)
  if (assumed) notes.assumedOrder(sheet, section.rows[0] ?? 0, timeColumn, assumed)

  const isShifted = shiftTest(section)
  const dated: DatedRows = { rows: [], times: values, grain, remarks: [] }
  section.rows.forEach((row, at) => {
    const [cells, time] = [cellsOf(row), values[at] ?? NaN]
    if (isShifted(cells)) return notes.add(sheet, row, cells.length - 1, phrases.shifted)
    if (!Number.isNaN(time)) return void (values[dated.rows.push(row) - 1] = time)
    const texts = cells
      .slice(...section.span)
      .filter(isFilled)
      .map(textOf)
    if (texts.some((text) => SUMMARY.test(fold(text)))) return
    const before = values[dated.rows.length - 1]
    if (columns.numbers.some((column) => isNumber(cells[column])) || /^\d/.test(plain(cells))) {
      const text = [plain(cells), clocks?.[at]].filter(Boolean).join(' ').slice(0, 60)
      notes.add(sheet, row, timeColumn, text ? message(phrases.notADate, { text }) : phrases.noDate)
    } else if (before !== undefined) dated.remarks.push({ time: before, text: texts.join(' ') })
  })
  return { ...dated, times: values.subarray(0, dated.rows.length) }
}

/** A stray delimiter, such as a decimal comma, pushes a row's numbers under other headings. */
function shiftTest({ sheet, rows, headings, span }: Section): (cells: Row) => boolean {
  if (!sheet.isDelimited || !headings.size || span[1] < Infinity) return () => false
  const last = Math.max(...headings.keys())
  const header = sheet.rows.slice(0, rows[0]).findLast((row) => row?.some(isFilled))?.length ?? 0
  const lengths = countBy(sampleOf(rows, 200), (row) => sheet.rows[row]?.length ?? 0)
  const [usual = 0] = [...lengths].sort((a, b) => b[1] - a[1])[0] ?? []
  const width = Math.max(header, last + 1)
  return (cells) =>
    cells.length > width &&
    isNumber(cells[last]) &&
    (cells.length > usual || cells.slice(width).some(isNumber))
}
