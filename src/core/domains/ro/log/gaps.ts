import { quantileOf } from './read/sampling'
import type { Series, Train } from './train'
import { meaningOf, type Variable } from './variables'

/** Shares of a running train's readings, below which it is taken as stopped. */
const STOPPED = { flow: 0.15, pressure: 0.25, flushing: 0.6 }
/** Below this share of its usual reading, a meter on a running train is dead. */
const DEAD = 0.02
const MAY_BE_ZERO: Variable[] = ['permeate_pressure', 'sdi', 'orp', 'free_chlorine']
/** How unlikely a run of equal readings must be, for its sensor to count as stuck. */
const STUCK = 1e-5

/** Turns stops and dead sensors into gaps. Gives how many readings of a running train that takes. */
export function openGaps(train: Train): number {
  markStops(train)
  let dead = 0
  for (const series of train.all()) {
    const { values } = series
    train.stopped.forEach((isStopped, row) => isStopped && (values[row] = NaN))
    dead += blankDead(series) + blankStuck(series)
  }
  return dead
}

function markStops(train: Train) {
  /** A row's reading over that of the running train. */
  const shareOf = (variable: Variable) => {
    const values = (train.get(variable) ?? train.get(variable, 1))?.values ?? []
    const running = quantileOf(values, 0.9)
    // A sensor that never worked says nothing.
    return (row: number) => (running > 0 ? (values[row] ?? NaN) / running : NaN)
  }
  const [permeate, feed] = [shareOf('permeate_flow'), shareOf('feed_flow')]
  const [concentrate, pressure] = [shareOf('concentrate_flow'), shareOf('feed_pressure')]
  train.times.forEach((_, row) => {
    const flows = [permeate(row), feed(row), concentrate(row)].filter(Number.isFinite)
    // One meter at zero beside others that run is a dead meter.
    const isStill = flows.length > 0 && flows.every((share) => share < STOPPED.flow)
    const isFlushing = permeate(row) < STOPPED.flow && pressure(row) < STOPPED.flushing
    const isIdle = pressure(row) < STOPPED.pressure && !flows.some((share) => share > STOPPED.flow)
    if (isStill || isFlushing || isIdle) train.stopped[row] = 1
  })
}

function blankDead({ variable, values }: Series) {
  if (MAY_BE_ZERO.includes(variable)) return 0
  const { measure, stream } = meaningOf(variable)
  // A permeate's salinity may truly grow fiftyfold.
  const isSteady =
    ['flow', 'pressure'].includes(measure) || stream === 'feed' || stream === 'concentrate'
  const least = isSteady ? Math.max(0, quantileOf(values, 0.75) * DEAD) : 0
  let count = 0
  values.forEach((value, row) => {
    if (!(value <= least)) return
    values[row] = NaN
    count++
  })
  return count
}

/** A sensor is stuck where it repeats one value far longer than its noise elsewhere allows. */
function blankStuck({ variable, values }: Series) {
  if (MAY_BE_ZERO.includes(variable)) return 0
  const runs: { from: number; to: number; length: number }[] = []
  let [read, changes, turns, last, rise] = [0, 0, 0, NaN, 0]
  let run = { from: 0, to: 0, length: 0 }
  values.forEach((value, row) => {
    if (Number.isNaN(value)) return
    if (read++ && value === last) {
      run.to = row
      if (++run.length === 3) runs.push(run)
      return
    }
    changes++
    if ((value - last) * rise < 0) turns++
    ;[rise, last, run] = [value - last, value, { from: row, to: row, length: 1 }]
  })
  // A set point, or a figure typed to no decimals, is steady without being stuck.
  if (changes < 10 || turns * 4 < changes) return 0
  const highest = values.reduce((most, value) => (value > most ? value : most), -Infinity)
  let count = 0
  for (const { from, to, length } of runs) {
    const repeats = Math.max(0.05, 1 - changes / (read - length + 1))
    // At the top of its range, a meter shows a round number.
    const isPegged = values[from] === highest && highest % 100 === 0
    if (repeats > 0.5 || !(isPegged || repeats ** (length - 1) * read < STUCK)) continue
    values.fill(NaN, isPegged ? from : from + 1, to + 1)
    count += isPegged ? length : length - 1
  }
  return count
}
