import { isMissing } from '#core/io/intake/values'
import { countWhere } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import { measureNamed } from '../headings'
import { isNumber } from './numbers'
import type { Section } from './sections'
import { sampleOf } from './sampling'
import { isFilled, textOf } from './sheet'
import { isClock, isDate } from './times'

/** What each column of a section is for. */
export interface Columns {
  numbers: number[]
  remarks: number[]
  /** These say whether the train was running. */
  states: number[]
  /** These say which train, stage or stream a row is about. */
  keys: number[]
  /** Where a historian gives one reading to a row: its name and its unit. */
  tag?: number
  unit?: number
  clock?: number
  shift?: number
  /** Where a date is spread over three columns. */
  year?: number
  month?: number
  day?: number
}

const TITLES = {
  clock: /^(hora|time|hour|hh:mm)(?![a-z]| de (marcha|servicio|func)| (on ?line|in service))/,
  shift: /^(turno|shift)$/,
  year: /^(ano|year)$/,
  month: /^(mes|month)$/,
  day: /^(dia|day)$/,
  key: /^(n\W?o?\W* ?(de )?)?(ro |oi )?(bastidor|tren|train|linea|rack|skid|etapa|stage|paso|pass|corriente|stream|punto( de muestreo)?)( ?(n\W?o?\W*|id|#|ro|oi))?$/,
  tag: /^(tag( ?name)?|variable|parametro|parameter|senal|signal|sensor)$/,
  value: /^(valor|value|lectura|reading|resultado|result)$/,
  unit: /^(unidad(es)?|units?|uom|uds?\.?)$/,
  state: /^(estado|status|state|modo|mode)\b/,
  remark:
    /\b(observ|obs\b|coment|comment|remark|not[ae]s?\b|incidenc|event|suceso|descrip|actuaci|accion|action|trabajo|novedad)/,
  person: /\b(operad|operari|operator|firma|sign|responsable|tecnico|initials|nombre|name)/,
}
/** Shorter texts under an unknown title are codes or names. */
const SHORTEST_REMARK = 20

export function columnsOf({ sheet, rows, headings, timeColumn, span }: Section): Columns {
  const sample = sampleOf(rows, 2000).map((row) => sheet.rows[row] ?? [])
  const width = Math.max(
    ...sample.map(({ length }) => length),
    ...[...headings.keys()].map((it) => it + 1),
  )
  const titleOf = (column: number) => fold(headings.get(column)?.join(' ') ?? '')
  const all = Array.from({ length: Math.min(width, span[1]) - span[0] }, (_, at) => span[0] + at)
  const titled = (kind: keyof typeof TITLES) => all.filter((it) => TITLES[kind].test(titleOf(it)))
  const [year, month, day] = (['year', 'month', 'day'] as const).map((kind) => titled(kind)[0])
  const isSpread =
    [year, month, day].includes(timeColumn) && ![year, month, day].includes(undefined)
  const [tag] = titled('value').length === 1 ? titled('tag') : []
  const columns: Columns = {
    ...{ numbers: [], remarks: [], states: titled('state'), keys: titled('key'), tag },
    ...(isSpread && { year, month, day }),
    unit: tag === undefined ? undefined : titled('unit')[0],
    clock: titled('clock').find((column) => column !== timeColumn),
    shift: titled('shift')[0],
  }

  const taken = new Set([timeColumn, year, month, day, ...Object.values(columns).flat()])
  for (const column of all.filter((one) => !taken.has(one))) {
    const title = titleOf(column)
    // A column that is seldom filled, as remarks are, may have nothing in the sample.
    let cells = sample.map((row) => row[column]).filter(isFilled)
    if (!cells.length && title)
      cells = rows.map((row) => sheet.rows[row]?.[column]).filter(isFilled)
    cells = cells.filter((cell) => typeof cell === 'number' || !isMissing(cell))
    const numbers = countWhere(cells, isNumber)
    const isHours = column === timeColumn + 1 && !title && cells.length > 0 && cells.every(isClock)
    if (isHours) columns.clock ??= column
    else if (tag !== undefined && !TITLES.value.test(title)) continue
    else if (TITLES.remark.test(title) && numbers * 2 <= cells.length) columns.remarks.push(column)
    else if (!title && sheet.isDelimited && headings.size && numbers * 2 < sample.length) continue
    else if (numbers * 2 > cells.length || (cells.length && title && measureNamed(title)))
      columns.numbers.push(column)
    else if (!TITLES.person.test(title) && cells.some(isSentence)) columns.remarks.push(column)
  }
  return columns
}

function isSentence(cell: string | number) {
  return textOf(cell).length >= SHORTEST_REMARK && textOf(cell).includes(' ') && !isDate(cell)
}
