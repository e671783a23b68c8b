import { sumOf } from '#core/lib/collections'
import type { LogPeriods } from '#core/model/log-settings.schema'
import { percentChange } from '../checks/check'
import { CLEANING_LIMITS } from '../chemistry/normalisation'
import type { Curve } from './curves'
import { DAY } from './read/times'
import { startOf, type Trends } from './trends'

/** A fortnight, or a quarter of a shorter log. */
const USUAL_BASELINE = 14

function periodsWhere({ times, period }: Trends, test: (point: number) => boolean) {
  return [...new Set(times.filter((_, point) => test(point)).map((time) => startOf(time, period)))]
}

/** The start of each period in which the train ran and something was read. */
export function runningPeriods(trends: Trends): number[] {
  return periodsWhere(trends, (at) =>
    trends.lines.some(({ values }) => Number.isFinite(values[at])),
  )
}

/** From where every curve begins, to where they all end. Undefined if nothing was read. */
export function proposePeriods(trends: Trends): LogPeriods | undefined {
  const isWhole = (at: number) => trends.curves.every(({ index }) => Number.isFinite(index[at]))
  const [running, whole] = [runningPeriods(trends), new Set(periodsWhere(trends, isWhole))]
  const complete = running.filter((start) => whole.has(start))
  const periods = complete.length > 1 ? complete : running
  const length = Math.min(USUAL_BASELINE, Math.ceil(periods.length / 4))
  const [from, to, dayZero] = [periods[0], periods[length - 1], periods.at(-1)]
  return from === undefined || to === undefined || dayZero === undefined
    ? undefined
    : { from, to, dayZero }
}

/** The nearest periods in which the train ran, with the baseline before day 0. */
export function settlePeriods(running: number[], wanted: LogPeriods): LogPeriods {
  const distance = (place: number, time: number) => Math.abs((running[place] ?? NaN) - time)
  const placeOf = (time: number) =>
    running.reduce(
      (best, _, place) => (distance(place, time) < distance(best, time) ? place : best),
      0,
    )
  const last = Math.max(placeOf(wanted.dayZero), Math.min(1, running.length - 1))
  const end = Math.max(0, Math.min(placeOf(wanted.to), last - 1))
  const [from = NaN, to = NaN, dayZero = NaN] = [
    Math.min(placeOf(wanted.from), end),
    end,
    last,
  ].map((at) => running[at])
  return { from, to, dayZero }
}

/** NaN if there is no reading from the period `from` to the period `to`. */
export function meanOver(
  { times, period }: Trends,
  values: Float64Array,
  from: number,
  to = from,
): number {
  const within = values.filter((value, at) => {
    const time = times[at] ?? NaN
    return time >= from && time < to + period && !Number.isNaN(value)
  })
  return sumOf(within, Number) / within.length
}

/** A curve in per cent from its baseline, and where it stands on day 0. */
export function againstBaseline(
  trends: Trends,
  { index }: Curve,
  { from, to, dayZero }: LogPeriods,
) {
  const level = meanOver(trends, index, from, to)
  return {
    changes: index.map((value) => percentChange(value, level)),
    change: percentChange(meanOver(trends, index, dayZero), level),
  }
}

/** Whether a figure is fully corrected, and so fit to set against a limit or to put in a case. */
export const isSound = ({ lacks, isThin }: Curve): boolean => !lacks.length && !isThin

export function isPastLimit({ kind }: Curve, change: number): boolean {
  return change / CLEANING_LIMITS[kind] >= 1
}

export function relativeDay(time: number, { dayZero }: LogPeriods): number {
  return Math.floor(time / DAY) - Math.floor(dayZero / DAY)
}
