import type { DecimalMark } from '#core/io/intake/numerals'
import { isMissing } from '#core/io/intake/values'
import { countBy, countWhere, groupBy } from '#core/lib/collections'
import { ensureTableFits, LIMITS } from '#core/lib/formats/limits'
import { fold } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { LogFormat } from '#core/model/log-settings.schema'
import { measureNamed, splitUnit } from '../headings'
import { logPhrases as phrases } from '../log.phrases'
import { unitNamed } from '../variables'
import { datedRows, type DatedRows } from './dated-rows'
import { columnsOf, type Columns } from './layout'
import { markBySize, markShownBy, numberIn, stepOf } from './numbers'
import type { Notes } from './notes'
import type { Section } from './sections'
import { sampleOf } from './sampling'
import { isFilled, textOf, type Cell } from './sheet'
import type { Grain } from './times'

/** A column of numbers, as it was typed. */
export interface TypedColumn {
  heading: string
  /** The heading less its unit. */
  name: string
  unit: string
  /** By row of its table. NaN where the cell holds no number. */
  values: Float64Array
  step: number
}

export interface Remark {
  time: number
  text: string
}

/** The rows of one section that are about the same equipment. */
export interface TypedTable {
  sheet: string
  /** What a column such as "Bastidor" says of these rows. */
  about: string
  titles: string[]
  grain: Grain
  times: Float64Array
  columns: TypedColumn[]
  remarks: Remark[]
  /** The rows that a column of states calls stopped. */
  stopped: number[]
}

const SAMPLE = 400
/** What an instrument or a historian writes for no reading. */
const NO_READING =
  /^(null|nan|none|nil|bad( input| data)?|error|err|fail(ed)?|fallo|averi\w+|i\/o timeout|comm fail|no (sample|result|value)|pt created|#?n\/?[ad]|f\/s|x+|\*+|\.+|_+)$/
const STOPPED =
  /\b(parad[ao]|paro|stop(ped)?|off(line)?|shut ?down|down|cip|lavado|limpieza|clean(ing)?|flush(ing)?|fuera de servicio|out of service|mantenimiento|maintenance|stand-?by|reserva)\b/

export function tablesOf(section: Section, format: LogFormat, notes: Notes): TypedTable[] {
  const columns = columnsOf(section)
  const dated = datedRows(section, columns, format.dayOrder, notes)
  const sampled = (column: number) =>
    sampleOf(dated.rows, SAMPLE)
      .map((row) => section.sheet.rows[row]?.[column])
      .filter(isFilled)
  const sharedMark = markShownBy(columns.numbers.flatMap(sampled))

  const groups = groupsOf(section, columns, dated)
  if (groups.length * columns.numbers.length > LIMITS.logColumns)
    throw new Refusal(phrases.tooManyColumns, { limit: LIMITS.logColumns })
  ensureTableFits(0, dated.rows.length * columns.numbers.length)

  return groups.map(({ about, tag, unit, places }, at) => {
    const rows = places ? places.map((place) => dated.rows[place] ?? 0) : dated.rows
    const times = places ? Float64Array.from(places, (it) => dated.times[it] ?? NaN) : dated.times
    const table: TypedTable = {
      ...{ sheet: section.sheet.name, about, titles: section.titles, grain: dated.grain, times },
      ...{ columns: [], remarks: at ? [] : dated.remarks, stopped: [] },
    }
    for (const column of columns.numbers) {
      const titles = tag === undefined ? (section.headings.get(column) ?? []) : [tag, unit]
      const read = readColumn({ section, table, rows, column, notes }, titles, (cells) => {
        return format.decimalMark ?? markShownBy(cells) ?? markBySize(cells) ?? sharedMark
      })
      table.columns.push(read)
    }
    readWords({ section, table, rows }, columns)
    markWrittenStops(table)
    return table
  })
}

/** A log may give each train, stage or tag its own rows. */
function groupsOf({ sheet, headings }: Section, { keys, tag, unit }: Columns, { rows }: DatedRows) {
  if (!keys.length && tag === undefined) return [{ about: '', unit: '', tag, places: undefined }]
  const textAt = (place: number, column?: number) =>
    column === undefined ? '' : textOf(sheet.rows[rows[place] ?? 0]?.[column])
  const aboutOf = (place: number) =>
    keys
      .map((column) => {
        const [title, text] = [headings.get(column)?.at(-1) ?? '', textAt(place, column)]
        // "Bastidor" and "2" say together what "Bastidor 2" says alone.
        return text && text.length < 4
          ? `${title} ${text.replace(/^\p{L}-?(?=\d)|[ªº]$/gu, '')}`
          : text
      })
      .join(' ')
  const groups = groupBy(rows.keys(), (at) => `${aboutOf(at)}\n${textAt(at, tag)}`)
  return [...groups.values()].map((places) => {
    const [first = 0] = places
    const own = tag === undefined ? undefined : textAt(first, tag)
    return { about: aboutOf(first), tag: own, unit: textAt(first, unit), places }
  })
}

interface Reading {
  section: Section
  table: TypedTable
  rows: number[]
}

function readColumn(
  { section: { sheet }, table, rows, column, notes }: Reading & { column: number; notes: Notes },
  given: string[],
  markOf: (cells: Cell[]) => DecimalMark | undefined,
): TypedColumn {
  const cellAt = (row: number) => sheet.rows[row]?.[column]
  const sample = sampleOf(rows, SAMPLE).map(cellAt).filter(isFilled)
  const mark = markOf(sample)
  const titles = given.filter(Boolean)
  const parts = titles.map(splitUnit)
  // A lone "kWh" under a title is a unit too, though none of ours.
  const last = parts.at(-1)
  if (parts.length > 1 && last && !last.unit && isOtherUnit(last.name))
    Object.assign(last, { name: '', unit: last.name })
  const inCells = countBy(sample, (cell) => numberIn(cell, mark)?.unit ?? '')
  inCells.delete('')
  const [commonest = ''] = [...inCells].sort((a, b) => b[1] - a[1])[0] ?? []
  const unit = parts.findLast((part) => part.unit)?.unit ?? commonest

  const values = new Float64Array(rows.length).fill(NaN)
  rows.forEach((row, at) => {
    const cell = cellAt(row)
    if (!isFilled(cell)) return
    const read = numberIn(cell, mark)
    if (read && !Number.isNaN(read.value) && (!read.unit || isSameUnit(read.unit, unit)))
      return void (values[at] = read.value)
    const [text, words] = [textOf(cell), fold(String(cell))]
    if (read && Number.isNaN(read.value)) notes.unclearNumber(sheet, row, column, text)
    else if (read) notes.add(sheet, row, column, message(phrases.otherUnit, { text, unit }))
    else if (STOPPED.test(words)) addRemark(table, at, text)
    else if (!isMissing(text) && !NO_READING.test(words))
      notes.add(sheet, row, column, message(phrases.notANumber, { text: text.slice(0, 60) }))
  })
  if (!titles.length) notes.add(sheet, rows[0] ?? 0, column, phrases.noHeading)
  return {
    heading: titles.join(' '),
    name: parts.map(({ name }) => name).join(' '),
    unit,
    values,
    step: stepOf(sampleOf(values, SAMPLE)),
  }
}

function isOtherUnit(title: string) {
  return (
    !measureNamed(title) &&
    /^(k?wh?(\/.*)?|hz|h|hh:mm|rpm|k?g(\/.*)?|m[3³]|u\.?d?\.?|uds?\.?)$/i.test(title)
  )
}

function isSameUnit(one: string, other: string) {
  if (one === other) return true
  const [a, b] = [unitNamed(one), unitNamed(other)]
  return a && b ? a.dimension === b.dimension && a.factor === b.factor : one === 'h' && !b
}

function readWords({ section: { sheet }, table, rows }: Reading, { remarks, states }: Columns) {
  if (!remarks.length && !states.length) return
  rows.forEach((row, at) => {
    const textIn = (column: number) => textOf(sheet.rows[row]?.[column])
    const said = remarks.map(textIn).filter((text) => !isMissing(text))
    if (said.length) addRemark(table, at, said.join('; '))
    if (countWhere(states, (column) => STOPPED.test(fold(textIn(column))))) table.stopped.push(at)
  })
}

/** A row with no numbers, and a remark such as "Parada". */
function markWrittenStops({ remarks, times, columns, stopped }: TypedTable) {
  const said = new Set(remarks.flatMap(({ time, text }) => (STOPPED.test(fold(text)) ? time : [])))
  if (!said.size || !columns.length) return
  times.forEach((time, row) => {
    if (said.has(time) && columns.every(({ values }) => Number.isNaN(values[row])))
      stopped.push(row)
  })
}

function addRemark({ remarks, times }: TypedTable, row: number, text: string) {
  remarks.push({ time: times[row] ?? NaN, text })
}
