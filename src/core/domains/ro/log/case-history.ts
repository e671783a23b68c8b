import { say, type Language } from '#core/lib/text/message'
import type { LogPeriods } from '#core/model/log-settings.schema'
import { CLEANING_LIMITS } from '../chemistry/normalisation'
import { againstBaseline, isPastLimit, isSound, relativeDay } from './baseline'
import type { Curve } from './curves'
import { caseWords as words, curveNames } from './log.phrases'
import { ofStage } from './names'
import { DAY } from './read/times'
import type { Trends } from './trends'

interface Event {
  from: number
  to: number
  text: string
}

export interface History {
  /** From the baseline's start to day 0, as the lines of a case. */
  lines: string[]
  /** What was remarked after day 0. It may give the diagnosis away. */
  later: string[]
}

export function historyOf(trends: Trends, periods: LogPeriods, language: Language): History {
  const dayOf = (time: number) => relativeDay(time, periods)
  const remarks = joined(
    trends.remarks.map(({ time, text }) => ({ from: dayOf(time), to: dayOf(time), text })),
  )
  const stops = trends.stops
    .filter(({ from, to }) => trends.grain !== 'time' || to - from >= DAY / 2)
    .map(({ from, to }) => ({ from: dayOf(from), to: dayOf(to), text: say(words.stop, language) }))
    .filter((stop) => !remarks.some(({ from, to }) => from <= stop.from && to >= stop.to))
  const limits = trends.curves.filter(isSound).flatMap((curve): Event[] => {
    const time = passedLimitAt(trends, curve, periods)
    const limit = CLEANING_LIMITS[curve.kind]
    const name = ofStage(curveNames[curve.kind], curve.stage)
    const text = say(words.passed, language, {
      name,
      limit: Math.abs(limit),
      way: limit > 0 ? 'up' : 'down',
    })
    return time === undefined ? [] : [{ from: dayOf(time), to: dayOf(time), text }]
  })

  const events = [...remarks, ...stops, ...limits]
    .filter(({ from, to }) => to >= dayOf(periods.from) && from <= 0)
    .map((event) => ({ ...event, to: Math.min(0, event.to) }))
    .sort((a, b) => a.from - b.from)
  if (!events.some(({ from }) => from === 0))
    events.push({ from: 0, to: 0, text: say(words.lastReading, language) })

  const signed = (day: number) => (day > 0 ? `+${day}` : `${day}`)
  const lineOf = ({ from, to, text }: Event) => {
    const when =
      from === to
        ? say(words.day, language, { day: signed(from) })
        : say(words.days, language, { from: signed(from), to: signed(to) })
    return `${when}: ${text}`
  }
  return { lines: events.map(lineOf), later: remarks.filter(({ from }) => from > 0).map(lineOf) }
}

/** The same remark on days that follow one another is one event. */
function joined(events: Event[]) {
  const kept: Event[] = []
  for (const event of events) {
    const open = kept.findLast(({ text, to }) => text === event.text && to >= event.from - 1)
    if (open) open.to = event.to
    else kept.push(event)
  }
  return kept
}

/** Since when a curve has stood past its cleaning limit without a break, up to day 0. */
function passedLimitAt(trends: Trends, curve: Curve, periods: LogPeriods) {
  const { changes, change } = againstBaseline(trends, curve, periods)
  if (!isPastLimit(curve, change)) return undefined
  let since: number | undefined
  trends.times.forEach((time, at) => {
    const now = changes[at] ?? NaN
    if (time >= periods.dayZero + trends.period || Number.isNaN(now)) return
    since = isPastLimit(curve, now) ? (since ?? time) : undefined
  })
  return since
}
