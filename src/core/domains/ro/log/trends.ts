import { countWhere } from '#core/lib/collections'
import type { Message } from '#core/lib/text/message'
import type { LogView } from '#core/model/log-settings.schema'
import { curvesOf, type Curves } from './curves'
import { completeTrain } from './derive'
import type { Examined } from './examine'
import type { Finding } from './findings'
import type { Remark } from './read/tables'
import { DAY, HOUR, type Grain } from './read/times'
import type { Series, Train } from './train'
import { meaningOf, unitsOf, VARIABLES, type Variable } from './variables'

/** The rows on which one check fails, told once. */
export interface FindingGroup extends Pick<Finding, 'id' | 'check' | 'stage' | 'outcome'> {
  count: number
  /** The points of the charts that they fall in. */
  times: number[]
  examples: { time: number; message: Message }[]
}

export type Line = Required<Series>

/** A train's log, small enough to draw: a long one is averaged. */
export interface Trends extends Curves {
  grain: Grain
  /** What the baseline and day 0 are chosen in: days, or hours in a log of a day or two. */
  period: number
  times: Float64Array
  lines: Line[]
  findings: FindingGroup[]
  remarks: Remark[]
  stops: { from: number; to: number }[]
  counts: { rows: number; stopped: number; dead: number }
}

const MOST_POINTS = 2500
const MOST_REMARKS = 1000
const MOST_EXAMPLES = 20
/** Each divides a day, so that no point belongs to two. */
const BUCKETS = [HOUR / 60, HOUR / 6, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY]

export const startOf = (time: number, period: number): number => Math.floor(time / period) * period

export function trendsOf(
  { train, findings, dead }: Examined,
  grain: Grain,
  verdicts: LogView['verdicts'] = {},
): Trends {
  const span = (train.times.at(-1) ?? 0) - (train.times[0] ?? 0)
  const bucket =
    train.times.length > MOST_POINTS ? (BUCKETS.find((it) => span / it <= MOST_POINTS) ?? DAY) : 1
  const groups = findings.map((finding) => groupOf(finding, train, bucket))
  for (const { id, rows, check } of findings)
    if (verdicts[id] === 'leftOut' && check !== 'range')
      for (const { values } of train.all()) for (const row of rows) values[row] = NaN
  completeTrain(train)

  const { times, reduce } = reducerOf(train.times, bucket)
  const { curves, missing } = curvesOf(train)
  return {
    grain,
    period: grain === 'time' && span < 3 * DAY ? HOUR : DAY,
    times,
    curves: curves.map((curve) => ({
      ...curve,
      index: reduce(curve.index),
      raw: reduce(curve.raw),
    })),
    missing,
    lines: linesOf(train).map((line) => ({ ...line, values: reduce(line.values) })),
    findings: groups,
    remarks: distinct(train.remarks).slice(-MOST_REMARKS),
    stops: stopsOf(train),
    counts: { rows: train.times.length, stopped: countWhere(train.stopped, Boolean), dead },
  }
}

function groupOf(
  { rows, describe, ...about }: Finding,
  train: Train,
  bucket: number,
): FindingGroup {
  const timeOf = (row: number) => train.times[row] ?? NaN
  return {
    ...about,
    count: rows.length,
    times: [...new Set(rows.map((row) => startOf(timeOf(row), bucket)))],
    examples: rows
      .slice(0, MOST_EXAMPLES)
      .map((row) => ({ time: timeOf(row), message: describe(row) })),
  }
}

/** Averages rows into points. A hole in the log gets an empty point, so that no line bridges it. */
function reducerOf(rowTimes: Float64Array, bucket: number) {
  const starts = [...new Set(rowTimes.map((time) => startOf(time, bucket)))]
  const steps = starts.slice(1).map((start, at) => start - (starts[at] ?? NaN))
  const usual = steps.filter((step) => step >= 1000).sort((a, b) => a - b)
  const hole = (usual[usual.length >> 1] ?? Infinity) * 5
  const times = starts.flatMap((start, at) =>
    (steps[at] ?? 0) > hole ? [start, start + (steps[at] ?? 0) / 2] : start,
  )
  let point = 0
  const points = Uint32Array.from(rowTimes, (time) => {
    while ((times[point] ?? Infinity) < startOf(time, bucket)) point++
    return point
  })
  function reduce(values: Float64Array) {
    const [sums, counts] = [new Float64Array(times.length), new Float64Array(times.length)]
    values.forEach((value, row) => {
      if (!Number.isFinite(value)) return
      const at = points[row] ?? 0
      sums[at] = (sums[at] ?? 0) + value
      counts[at] = (counts[at] ?? 0) + 1
    })
    return sums.map((sum, at) => sum / (counts[at] ?? 0))
  }
  return { times: Float64Array.from(times), reduce }
}

/** What the log has, under the whole train's name where it is the same pipe, and the usual sums. */
function linesOf(train: Train): Line[] {
  const logged = train.logged().map((series) => {
    const whole = train.get(series.variable)
    return { ...series, stage: whole?.values === series.values ? 0 : series.stage }
  })
  const drops = train.parts().flatMap((stage) => (stage && train.get('pressure_drop', stage)) || [])
  const usual: Variable[] = ['feed_flow', 'permeate_flow', 'recovery', 'permeate_conductivity']
  const derived = [
    ...[...usual, ...(drops.length ? [] : ['pressure_drop' as const])].flatMap(
      (it) => train.get(it) ?? [],
    ),
    ...drops,
  ].filter((one) => !logged.some((it) => it.variable === one.variable && it.stage === one.stage))

  function unitOf({ variable, unit }: Series) {
    const [base = ''] = unitsOf(variable)
    const like = logged.find((other) => unitsOf(other.variable)[0] === base)
    const isOwn = base === '%' || meaningOf(variable).measure === 'conductivity'
    return base === '%' ? base : (unit ?? (isOwn ? base : (like?.unit ?? base)))
  }
  return [...logged, ...derived]
    .map((series) => ({
      ...series,
      unit: unitOf(series),
      step: series.unit === undefined ? 0 : series.step,
    }))
    .sort(
      (a, b) => VARIABLES.indexOf(a.variable) - VARIABLES.indexOf(b.variable) || a.stage - b.stage,
    )
}

/** An hourly log may repeat one remark all day. */
function distinct(remarks: Remark[]) {
  const firsts = new Map<string, Remark>()
  for (const remark of remarks) {
    const key = `${startOf(remark.time, DAY)} ${remark.text}`
    if (!firsts.has(key)) firsts.set(key, remark)
  }
  return [...firsts.values()]
}

function stopsOf({ times, stopped }: Train) {
  const stops: Trends['stops'] = []
  times.forEach((time, row) => {
    const open = stopped[row - 1] ? stops.at(-1) : undefined
    if (stopped[row] && open) open.to = time
    else if (stopped[row]) stops.push({ from: time, to: time })
  })
  return stops.slice(-MOST_REMARKS)
}
