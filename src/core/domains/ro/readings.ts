import { columnsOf, unitOfRow, type CellPlace, type Columns, type Grid } from '#core/io/intake/grid'
import type { NumberStyle } from '#core/io/intake/numerals'
import { leadingUnit } from '#core/io/intake/units'
import { isQuantity, readValue, type Quantity } from '#core/io/intake/values'
import { countWhere } from '#core/lib/collections'
import {
  dimensionOf,
  namesPart,
  plainWords,
  readLabel,
  type Label,
  type Measure,
  type Stream,
} from './labels'

/** A number of the case, with its cell if it stands in the table. */
export type Reading = Quantity & { cell?: CellPlace }

export interface Row extends Label {
  index: number
  name: string
  cells: string[]
  /** By column. */
  readings: (Reading | undefined)[]
}

export interface OperatingData {
  header: string[]
  columns: Columns
  rows: Row[]
}

export function readOperatingData([header = [], ...body]: Grid, style: NumberStyle): OperatingData {
  const columns = columnsOf(header)
  const equipment = equipmentOf(header, body, columns)
  const rows = body.map((cells, at): Row => {
    const name = cells[0]?.trim() ?? ''
    const unit = unitOfRow(cells, columns)
    const readings = cells.map((cell, column) => {
      const value = columns.values.includes(column) ? readValue(cell, style, unit) : undefined
      return isQuantity(value) ? { ...value, cell: { row: at + 1, column } } : undefined
    })
    return {
      ...readLabel(`${withoutUnit(name)} ${equipment[at]}`.trim()),
      index: at + 1,
      name,
      cells,
      readings,
    }
  })
  return { header, columns, rows }
}

/** Whether a column is headed by one stage or pass, to which nothing said of the train applies. */
export function isOfPart({ header }: OperatingData, column: number): boolean {
  return namesPart(plainWords(header[column] ?? ''))
}

/** For each row, the stage, pass or train that a column or a heading above it gives. */
function equipmentOf(header: string[], body: Grid, { part }: Columns): string[] {
  const headings = body.map(([name = '', ...rest]) =>
    name.trim() && !rest.some((cell) => cell.trim()) && !readLabel(name).measure ? name : undefined,
  )
  const isTrain = (name = '') => readLabel(name).level === 'train'
  // A table that is all about one train is about the system as a whole.
  const hasTrains = countWhere(headings, isTrain) > 1
  const isOneTrain =
    part !== undefined &&
    isTrain(header[part]) &&
    new Set(body.map((cells) => cells[part])).size < 2
  let [train, stage] = ['', '']
  return body.map((cells, at) => {
    const heading = headings[at]
    if (heading !== undefined) {
      stage = namesPart(plainWords(heading)) ? heading : ''
      if (!stage) train = hasTrains && isTrain(heading) ? heading : ''
      return ''
    }
    const own = part === undefined || isOneTrain ? '' : (cells[part] ?? '').trim()
    if (part === undefined || /^(|[-–—]|total|global|tod[ao]s|all)$/i.test(own))
      return namesPart(plainWords(cells[0] ?? '')) ? train : `${train} ${stage}`
    return `${header[part]} ${own.replace(/(?<=\d)\.?[ªº]$/, '')}`
  })
}

export function rowsOf({ rows }: OperatingData, measure: Measure, stream?: Stream): Row[] {
  return rows.filter((row) => row.measure === measure && (!stream || row.stream === stream))
}

/** The row about the same equipment as `like`; without it, the one about the system as a whole. */
export function rowLike(
  data: OperatingData,
  like: Label | undefined,
  measure: Measure,
  stream?: Stream,
) {
  return rowsOf(data, measure, stream).find(
    ({ scope, level }) =>
      scope === (like?.scope ?? '') && (!level || !like?.level || level === like.level),
  )
}

export function systemRow(data: OperatingData, measure: Measure, stream?: Stream) {
  return rowLike(data, undefined, measure, stream)
}

/** The feed's quality for `like`. Trains share one feed, but a later stage or pass has its own. */
export function feedRowFor(data: OperatingData, like: Label, measure: Measure): Row | undefined {
  const rows = rowsOf(data, measure, 'feed')
  const own = rows.find(({ scope }) => scope === like.scope)
  const isLater = (like.stage ?? 1) > 1 || /\b(ultim[ao]|last|final|e[2-4])\b/.test(like.scope)
  if (own || isLater || /\b(paso|pass)\b/.test(like.scope)) return own
  return rows.find(({ scope }) => scope === '')
}

/** A reading fit for arithmetic: no mere limit, and in a unit that suits what the row measures. */
export function readingAt(row: Row | undefined, column: number | undefined): Reading | undefined {
  const reading = column === undefined ? undefined : row?.readings[column]
  if (!row?.measure || !reading || !isBounded(reading)) return undefined
  return reading.dimension === dimensionOf(row.measure) ? reading : undefined
}

export function isBounded({ kind }: Quantity): boolean {
  return kind !== 'below' && kind !== 'above'
}

/** Whether the reading can stand for a number from `low` to `high`. */
export function canBe(reading: Quantity, low: number, high: number): boolean {
  const noise = 1e-9
  return reading.high >= low - noise && reading.low <= high + noise
}

function withoutUnit(name: string) {
  return name.replace(/[([,]([^([,]+?)[)\]]?$/, (whole, inside: string) => {
    const rest = leadingUnit(inside)?.rest
    // "(bar - etapa 2)" keeps its stage.
    if (rest === undefined) return whole
    return namesPart(plainWords(rest)) || readLabel(rest).level ? ` ${rest}` : ''
  })
}
