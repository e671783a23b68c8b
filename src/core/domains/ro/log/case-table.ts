import type { Grid } from '#core/io/intake/grid'
import { message, say, type Language, type Message } from '#core/lib/text/message'
import type { LogPeriods } from '#core/model/log-settings.schema'
import { recoveryOf } from '../balances'
import { percentChange } from '../checks/check'
import type { Measure } from '../labels'
import { againstBaseline, isSound, meanOver, relativeDay } from './baseline'
import { caseWords as words, curveNames } from './log.phrases'
import { nameOf, ofStage } from './names'
import { DAY, HOUR } from './read/times'
import type { Line, Trends } from './trends'
import { meaningOf, unitNamed, unitsOf } from './variables'

export interface TableOptions {
  language: Language
  /** In place of the log's own units. */
  metric?: boolean
  /** What the case's flows have been multiplied by, to disguise the plant's size. */
  scaledBy?: number
}

/** A smaller change, in per cent, is called stable. */
const STABLE = 2
/** Scales on which a change is a difference, with the one that is still called stable. */
const STABLE_BAND: Partial<Record<Measure, number>> = {
  temperature: 0.5,
  pH: 0.1,
  orp: 10,
  recovery: 0.5,
  rejection: 0.05,
}

export function inUnit(value: number, unit: string): number {
  const { factor = 1, offset = 0 } = unitNamed(unit) ?? {}
  return value / factor - offset
}

interface Row extends Pick<Line, 'variable' | 'unit' | 'step'> {
  name: Message
  now: number
  then: number
}

/** The operating data of a case: each reading on day 0 and in the baseline, and how it moved. */
export function operatingTable(trends: Trends, periods: LogPeriods, options: TableOptions): Grid {
  const { from, to, dayZero } = periods
  const [now, then] = [meansOver(trends, dayZero, dayZero), meansOver(trends, from, to)]
  const readings = trends.lines.map((line, at): Row => ({
    ...line,
    name: nameOf(line.variable, line.stage),
    now: now[at] ?? NaN,
    then: then[at] ?? NaN,
  }))
  const normalised = trends.curves.filter(isSound).map((curve): Row => {
    const variable = (
      { flow: 'permeate_flow', passage: 'salt_passage', drop: 'pressure_drop' } as const
    )[curve.kind]
    const then = meanOver(trends, curve.raw, from, to)
    return {
      variable,
      unit:
        trends.lines.find((line) => line.variable === variable)?.unit ?? unitsOf(variable)[0] ?? '',
      step: 0,
      name: ofStage(curveNames[curve.kind], curve.stage),
      now: then * (1 + againstBaseline(trends, curve, periods).change / 100),
      then,
    }
  })
  const rows = [...readings, ...normalised.filter(({ now }) => !Number.isNaN(now))]
  return [
    [words.variable, words.current, words.baseline, words.trend].map((it) =>
      say(it, options.language),
    ),
    ...rows
      .filter(({ now, then }) => !Number.isNaN(now) || !Number.isNaN(then))
      .map((row) => cellsOf(row, options)),
  ]
}

/** Each line's mean. Flows are averaged over the same days, or a dead meter would unbalance them. */
function meansOver(trends: Trends, from: number, to: number): number[] {
  const { lines } = trends
  const own = lines.map(({ values }) => meanOver(trends, values, from, to))
  const flows = lines.filter(
    ({ variable }, at) => /_flow$|^recovery$/.test(variable) && !Number.isNaN(own[at]),
  )
  const isWhole = (point: number) => flows.every(({ values }) => !Number.isNaN(values[point]))
  const means = lines.map((line, at) => {
    if (!flows.includes(line)) return own[at] ?? NaN
    const shared = line.values.map((value, point) => (isWhole(point) ? value : NaN))
    return meanOver(trends, shared, from, to) || (own[at] ?? NaN)
  })
  const whole = (variable: Line['variable']) =>
    means[lines.findIndex((line) => line.variable === variable && !line.stage)] ?? NaN
  // A recovery that the log lacks is that of the flows beside it.
  const recovery = recoveryOf(whole('permeate_flow'), whole('feed_flow')) * 100
  return lines.map(({ variable, step }, at) =>
    variable === 'recovery' && !step ? recovery : (means[at] ?? NaN),
  )
}

function cellsOf(row: Row, { language, metric, scaledBy = 1 }: TableOptions): string[] {
  const { measure } = meaningOf(row.variable)
  const unit = metric ? (unitsOf(row.variable)[0] ?? '') : row.unit
  const scale = measure === 'flow' ? scaledBy : 1
  const exact = [row.now, row.then].map((value) => inUnit(value * scale, unit))
  const digits = digitsOf(exact, (row.step * scale) / (unitNamed(unit)?.factor ?? 1), measure)
  // With no thousands separator, no reader has to ask what it is.
  const plain = (value: number, decimals = digits) =>
    value.toFixed(decimals).replace('.', language === 'es' ? ',' : '.')
  const cell = (value: number) =>
    Number.isNaN(value) ? say(words.missing, language) : `${plain(value)} ${unit}`.trim()
  // The trend is that of the figures as they are printed.
  const [now = NaN, then = NaN] = exact.map((value) => Number(value.toFixed(digits)))

  function trendOf() {
    const [band, change] = [STABLE_BAND[measure], Math.abs(percentChange(now, then))]
    const difference = Math.abs(now - then)
    if (!difference || (band ? difference <= band : change < STABLE)) return words.stable
    const amount =
      !band && then > 0
        ? `${plain(change, 0)} %`
        : unit === '%'
          ? message(words.points, { amount: plain(difference) })
          : cell(difference)
    return message(now > then ? words.rise : words.fall, { amount })
  }
  return [
    say(row.name, language),
    cell(now),
    cell(then),
    Number.isNaN(now + then) ? '' : say(trendOf(), language),
  ]
}

/** Three figures, or four for a flow or a rejection, and no more decimals than the log has. */
function digitsOf(values: number[], step: number, measure: Measure) {
  const size = Math.max(...values.map((value) => Math.abs(value) || 0)) || 1
  const figures = measure === 'flow' || measure === 'rejection' ? 4 : 3
  const wanted = Math.min(figures - 1 - Math.floor(Math.log10(size)), size < 1 ? 4 : 2)
  const logged = step
    ? Math.ceil(-Math.log10(step) - 1e-9)
    : size < 0.1
      ? 4
      : size < 10 || measure === 'rejection'
        ? 2
        : 1
  return Math.max(0, Math.min(wanted, logged))
}

/** The sentence under the table. */
export function periodsNote({ period }: Trends, periods: LogPeriods, language: Language): string {
  const { from, to, dayZero } = periods
  if (period < DAY)
    return say(words.hours, language, { from: (dayZero - from) / HOUR, to: (dayZero - to) / HOUR })
  const [first, last] = [relativeDay(from, periods), relativeDay(to, periods)]
  return say(words.periods, language, { count: last - first + 1, from: `${first}`, to: `${last}` })
}
