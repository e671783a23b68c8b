import { toBaseUnit } from '#core/io/intake/units'
import { ensureTableFits } from '#core/lib/formats/limits'
import { compareText } from '#core/lib/text/fold'
import type { ColumnRole, LogFormat } from '#core/model/log-settings.schema'
import { isLaterPass, roleOf, type Log, type LogColumn, type LogTable } from './log'
import { quantileOf } from './read/sampling'
import type { Remark } from './read/tables'
import { isVariable, meaningOf, unitNamed, type Variable } from './variables'

/** One variable of one stage, in its base unit. */
export interface Series {
  variable: Variable
  stage: number
  /** By row of its train. NaN is a gap. */
  values: Float64Array
  /** The worth of its last digit. */
  step: number
  /** The unit in which the log gives it. Absent if it was worked out from others. */
  unit?: string
}

/** The readings of one train, from every sheet, in the order of time. */
export class Train {
  private readonly series = new Map<string, Series>()
  readonly stopped: Uint8Array

  constructor(
    readonly name: string,
    readonly times: Float64Array,
    readonly remarks: Remark[],
  ) {
    this.stopped = new Uint8Array(times.length)
  }

  /** Stage 0 is the whole train. */
  get(variable: Variable, stage = 0): Series | undefined {
    return this.series.get(`${variable} ${stage}`)
  }

  set(series: Series): void {
    this.series.set(`${series.variable} ${series.stage}`, series)
  }

  all(): Series[] {
    return [...this.series.values()]
  }

  /** Those that the log itself has. */
  logged(): Series[] {
    return this.all().filter(({ unit }) => unit !== undefined)
  }

  /** 0, and then each stage that has a reading. */
  parts(): number[] {
    const last = Math.max(0, ...this.all().map(({ stage }) => stage))
    return Array.from({ length: last + 1 }, (_, stage) => stage)
  }
}

interface Used {
  table: LogTable
  column: LogColumn
  role: ColumnRole & { variable: Variable }
}

function usedIn({ tables }: Log, format: LogFormat): Used[] {
  return tables.flatMap((table) =>
    table.columns.flatMap((column) => {
      const { variable, ...role } = roleOf(column, format)
      return isVariable(variable) ? { table, column, role: { ...role, variable } } : []
    }),
  )
}

/** The water that comes in is the same for every train. */
function isCommon({ role: { variable, train } }: Used) {
  const { measure, stream = 'feed' } = meaningOf(variable)
  const qualities = ['conductivity', 'tds', 'temperature', 'pH', 'sdi', 'orp', 'chlorine']
  return !train && stream === 'feed' && qualities.includes(measure)
}

/** The empty name is for the columns that name no train. It comes last. */
export function trainNames(log: Log, format: LogFormat): string[] {
  const own = usedIn(log, format).filter((used) => !isCommon(used))
  const names = new Set(own.map(({ role }) => role.train))
  const named = [...names].filter(Boolean).sort(compareText)
  if (!names.has('') && named.length) return named
  return named.every(isLaterPass) ? ['', ...named] : [...named, '']
}

export function trainOf(log: Log, format: LogFormat, name: string): Train {
  const all = usedIn(log, format)
  const isShared = (used: Used) =>
    isCommon(used) && (!isLaterPass(name) || used.role.variable === 'temperature')
  const used = [
    ...all.filter(({ role }) => role.train === name),
    ...(name ? all.filter(isShared) : []),
  ]
  const tables = [...new Set(used.map(({ table }) => table))]
  const moments = tables.map(({ times }) => toldApart(times))
  const times = merged(moments)
  ensureTableFits(0, times.length * new Set(used.map(({ column }) => column.id)).size)
  const remarks = log.tables
    .filter((table) => tables.includes(table) || !table.train || table.train === name)
    .flatMap((table) => table.remarks)
  const train = new Train(
    name,
    times,
    remarks.sort((a, b) => a.time - b.time),
  )

  const places = moments.map((own) => Uint32Array.from(own, (moment) => placeOf(times, moment)))
  for (const { table, column, role } of used) {
    const [unit, rows] = [unitNamed(role.unit), places[tables.indexOf(table)] ?? []]
    const step = column.step * (unit?.factor ?? 1)
    const series = train.get(role.variable, role.stage) ?? {
      ...{ variable: role.variable, stage: role.stage, unit: role.unit, step },
      values: new Float64Array(times.length).fill(NaN),
    }
    const isSignal = signalTest(column.values)
    column.values.forEach((value, at) => {
      const row = rows[at] ?? 0
      if (Number.isNaN(series.values[row]) && !isSignal(value))
        series.values[row] = toBaseUnit(value, unit)
    })
    train.set({ ...series, step: Math.max(step, series.step) })
  }
  tables.forEach(({ stopped }, at) =>
    stopped.forEach((row) => (train.stopped[places[at]?.[row] ?? 0] = 1)),
  )
  return train
}

/** What a logger writes when its sensor gives nothing. */
const NO_VALUE = new Set([-99, -999, -999.9, -9999, -99999, -32768, 99999, 999999, 32767, 65535])

const NINES = new Set([99.9, 99.99, 999, 999.9, 999.99, 9999, 9999.9])

/** A row of nines is a signal too, where it is far above the column's readings. */
function signalTest(values: Float64Array) {
  const usual = quantileOf(values, 0.5)
  return (value: number) =>
    (value < 0 || value > 99) && (NO_VALUE.has(value) || (value > usual * 3 && NINES.has(value)))
}

/** Two readings of one day with no hour stay two rows, a millisecond apart. */
function toldApart(times: Float64Array) {
  if (times.every((time, at) => !(time <= (times[at - 1] ?? NaN)))) return times
  const seen = new Map<number, number>()
  return times.map((time) => {
    const earlier = seen.get(time) ?? 0
    seen.set(time, earlier + 1)
    return time + earlier
  })
}

function merged(lists: Float64Array[]) {
  const all = new Float64Array(lists.reduce((sum, { length }) => sum + length, 0))
  lists.reduce((at, list) => (all.set(list, at), at + list.length), 0)
  return all.sort().filter((time, at) => time !== all[at - 1])
}

function placeOf(sorted: Float64Array, value: number) {
  let [low, high] = [0, sorted.length - 1]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((sorted[middle] ?? NaN) < value) low = middle + 1
    else high = middle
  }
  return low
}
