import { isAnalysisOf, soluteNamed } from '#core/io/intake/analysis'
import type { Grid } from '#core/io/intake/grid'
import { EITHER_WAY } from '#core/io/intake/numerals'
import { countWhere } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import { say, type Language } from '#core/lib/text/message'
import type { DayOrder } from '#core/lib/text/timestamps'
import type { LogPeriods } from '#core/model/log-settings.schema'
import { relativeDay } from './baseline'
import { caseWords as words } from './log.phrases'
import { isNumber } from './read/numbers'
import { isFilled, textOf, turned, type Cell, type Row, type Sheet } from './read/sheet'
import { isDate, readTimes } from './read/times'

/** A workbook's water analysis, with a row for each parameter and a column for each sample. */
export interface FoundAnalysis {
  names: string[]
  units?: string[]
  samples: { title: string; time?: number; cells: Cell[] }[]
}

const MOST = { rows: 400, samples: 4 }
const NO_SAMPLE =
  /^(limit|lim\b|metod|method|norma|incert|uncert|l\.?[odqc]\.?[dq]?\b|valor param|vp\b|max|min|n\W*$|cod)/

const isReading = (cell: Cell | undefined) => isNumber(cell) || /^[<>≤≥~] ?\d/.test(textOf(cell))

export function analysisIn(sheets: Sheet[], order?: DayOrder): FoundAnalysis | undefined {
  for (const whole of sheets) {
    const sheet = { ...whole, rows: whole.rows.slice(0, MOST.rows) }
    const found = analysisDown(sheet, order) ?? analysisDown(turned(sheet), order)
    if (found) return found
  }
  return undefined
}

function analysisDown({ rows: given }: Sheet, order?: DayOrder): FoundAnalysis | undefined {
  const rows: Row[] = Array.from(given, (row = []) => row)
  const isSolute = (cell: Cell | undefined) =>
    typeof cell === 'string' && cell.length < 60 && !!soluteNamed(cell)
  const column = [0, 1, 2, 3, 4, 5].find((at) => countWhere(rows, (row) => isSolute(row[at])) >= 3)
  if (column === undefined) return undefined
  const isParameter = (row: Row = []) =>
    typeof row[column] === 'string' && !isDate(row[column]) && row.slice(column + 1).some(isReading)
  const first = rows.findIndex((row) => isSolute(row[column]))
  let [start, end] = [first, rows.findLastIndex((row) => isSolute(row[column]))]
  // A blank row, or a subtitle such as "Cations", does not end the table.
  const isSpacer = (row: Row = []) => countWhere(row, isFilled) < 2
  while (
    isParameter(rows[start - 1]) ||
    (isSpacer(rows[start - 1]) && isParameter(rows[start - 2]))
  )
    start--
  while (isParameter(rows[end + 1])) end++
  const body = rows.slice(start, end + 1).filter(isParameter)
  const names = body.map((row) => textOf(row[column]))
  if (!isAnalysisOf(names)) return undefined

  const header = rows.slice(0, start).findLast((row) => !isSpacer(row)) ?? []
  const width = Math.max(...body.map(({ length }) => length))
  const others = Array.from({ length: width - column - 1 }, (_, at) => {
    const cells = body.map((row) => row[column + 1 + at] ?? '')
    return { title: textOf(header[column + 1 + at]), cells }
  })
  const samples = others.filter(
    ({ title, cells }) => countWhere(cells, isReading) >= 3 && !NO_SAMPLE.test(fold(title)),
  )
  const units = others.find(
    ({ cells }) => countWhere(cells, (cell) => /^\D+\/l\b|^ppm/i.test(textOf(cell))) >= 3,
  )
  const { values } = readTimes(
    samples.map(({ title }) => (isDate(title) ? title : '?')),
    undefined,
    [],
    order,
  )
  if (!samples.length) return undefined
  return {
    names,
    units: units?.cells.map(textOf),
    samples: samples.map((sample, at) => ({ ...sample, time: values[at] || undefined })),
  }
}

/** As a case's table: the last samples up to day 0, each under its relative day. */
export function analysisTable(
  { names, units, samples }: FoundAnalysis,
  periods: LogPeriods,
  language: Language,
): Grid {
  const dayOf = ({ time }: { time?: number }) =>
    time === undefined ? undefined : relativeDay(time, periods)
  const shown = samples
    .filter((sample) => (dayOf(sample) ?? 0) <= 0)
    .sort((a, b) => (a.time ?? 0) - (b.time ?? 0))
    .slice(-MOST.samples)
  if (!shown.length) return []
  const titles = shown.map((sample) => {
    const day = dayOf(sample)
    return day === undefined
      ? sample.title || say(words.value, language)
      : say(words.day, language, { day: `${day}` })
  })
  const spelt = (cell: Cell = '') => {
    if (typeof cell === 'string') return textOf(cell)
    const digits = String(Number(cell.toPrecision(6))).replace('.', language === 'es' ? ',' : '.')
    return EITHER_WAY.test(digits) ? `${digits}0` : digits
  }
  return [
    [say(words.parameter, language), ...(units ? [say(words.unit, language)] : []), ...titles],
    ...names.map((name, at) => [
      name,
      ...(units ? [units[at] ?? ''] : []),
      ...shown.map(({ cells }) => spelt(cells[at])),
    ]),
  ]
}
