import { fold } from '#core/lib/text/fold'
import type { NumberStyle } from './numerals'
import { leadingUnit, type Unit } from './units'
import { readValue, type Value } from './values'

/** A table as cells, with its header in row 0 and the variables' names in column 0. */
export type Grid = string[][]

export interface CellPlace {
  row: number
  column: number
}

export interface Columns {
  /** Every column of readings, the current and the baseline ones among them. */
  values: number[]
  current?: number
  baseline?: number
  trend?: number
  unit?: number
  /** Says which stage or train each row is about. */
  part?: number
}

const HEADERS = {
  unit: /^(unidad(es)?|uds?\.?|units?)$/,
  part: /^(etapa|stage|paso|pass|tren|bastidor|train)$/,
  trend: /^(tendencia|trend|evolucion|variacion|cambio|change|diferencia|difference|desviacion)/,
  remark:
    /^(observaci|comentario|nota|comment|remark|note|fuente|source|tag|n[°o.]+$|#|limit|alarm)/,
  baseline:
    /\b(baseline|base|referencia|reference|diseno|design|esperado|expected|antes|before|anterior|previous|inicial|initial|habitual|normal)\b/,
  current: /\b(actual|current|ahora|now|hoy|today|despues|after|dia 0|day 0)\b/,
}

export function columnsOf(header: string[]): Columns {
  // What stands in brackets qualifies a column: "Valor actual (antes del CIP)".
  const roles = header.map((name, at) => {
    const words = fold(name.replace(/\(.*/, ''))
    return at === 0 ? 'name' : Object.entries(HEADERS).find(([, test]) => test.test(words))?.[0]
  })
  const first = (role?: string) => (roles.includes(role) ? roles.indexOf(role) : undefined)
  const values = [...header.keys()].filter((at) =>
    [undefined, 'current', 'baseline'].includes(roles[at]),
  )
  const unnamed = values.filter((at) => roles[at] === undefined)
  return {
    values,
    current: first('current') ?? (unnamed.length === 1 ? unnamed[0] : undefined),
    baseline: first('baseline'),
    trend: first('trend'),
    unit: first('unit'),
    part: first('part'),
  }
}

/** The unit that a row gives once for all its cells: in the unit column, or after its name. */
export function unitOfRow(cells: string[], columns: Columns): Unit | undefined {
  const inColumn = columns.unit === undefined ? '' : cells[columns.unit]?.trim()
  const written = inColumn || /[([,]([^([,]+?)[)\]]?\s*$/.exec(cells[0] ?? '')?.[1]
  return leadingUnit(written ?? '')?.unit
}

/** How a cell is understood. Undefined where no reading belongs. */
export function valueAt(
  grid: Grid,
  { row, column }: CellPlace,
  style: NumberStyle,
): Value | undefined {
  const columns = columnsOf(grid[0] ?? [])
  const cells = grid[row]
  if (row === 0 || !cells || !columns.values.includes(column)) return undefined
  return readValue(cells[column] ?? '', style, unitOfRow(cells, columns))
}
