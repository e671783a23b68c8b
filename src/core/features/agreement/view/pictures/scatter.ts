import { PICTURE_TEXT_SIZE, type Mark, type Picture, type Shape, type Tone } from '../document'
import { line, shortened, text, widthOf } from './shapes'

interface Axis {
  title: string
  format(value: number): string
}

export interface ScatterPoint {
  label: string
  x: number
  y: number
  /** The interval of `y`. */
  range?: { low: number; high: number }
  tone: Tone
  hollow?: boolean
}

const [LEFT, TOP, WIDTH, HEIGHT, BELOW] = [40, 26, 330, 250, 44]

/** Round values that enclose these: by powers of ten, or in a few even steps from zero. */
function ticksFor(values: number[], isLogarithmic: boolean): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values, 1e-9)]
  if (isLogarithmic) {
    const [from, to] = [Math.floor(Math.log10(least)), Math.floor(Math.log10(most)) + 1]
    return Array.from({ length: to - from + 1 }, (_, at) => 10 ** (from + at))
  }
  const unit = 10 ** Math.floor(Math.log10(most / 4))
  const step = unit * ([1, 2, 5, 10].find((times) => most / (unit * times) <= 5) ?? 10)
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, at) => at * step)
}

/** Named dots, with `y` from 0 to 1. Each name keeps a line of its own at the right, so none covers another. */
export function scatterPicture(
  title: string,
  points: ScatterPoint[],
  axes: { x: Axis; y: Axis; logarithmic?: boolean },
): Picture {
  const isLogarithmic = !!axes.logarithmic && points.every(({ x }) => x > 0)
  const ticks = ticksFor(
    points.map(({ x }) => x),
    isLogarithmic,
  )
  const scaled = (value = 0) => (isLogarithmic ? Math.log10(value) : value)
  const height = Math.max(HEIGHT, points.length * (PICTURE_TEXT_SIZE + 3))
  const x = (value: number) =>
    LEFT + (WIDTH * (scaled(value) - scaled(ticks[0]))) / (scaled(ticks.at(-1)) - scaled(ticks[0]))
  const y = (value: number) => TOP + height * (1 - value)
  const [right, bottom] = [LEFT + WIDTH, TOP + height]
  const frame: Shape[] = [
    ...[0, 0.25, 0.5, 0.75, 1].flatMap((tick) => [
      line(LEFT, y(tick), right, y(tick), 'line'),
      text(LEFT - 6, y(tick), axes.y.format(tick), 'end', 'muted'),
    ]),
    ...ticks.map((tick) => text(x(tick), bottom + 12, axes.x.format(tick), 'middle', 'muted')),
    text(0, 8, axes.y.title, 'start', 'muted'),
    text(LEFT + WIDTH / 2, bottom + 32, axes.x.title, 'middle', 'muted'),
  ]
  const inOrder = points.toSorted((a, b) => b.y - a.y)
  const rowAt = (at: number) => TOP + (height * (at + 0.5)) / inOrder.length
  const leads = inOrder.map((point, at) =>
    line(x(point.x), y(point.y), right + 12, rowAt(at), 'line'),
  )
  const marks = inOrder.map(({ label, range, tone, hollow, ...point }, at): Mark => {
    const [across, down] = [x(point.x), y(point.y)]
    return {
      hint: `${label} · ${axes.y.format(point.y)} · ${axes.x.format(point.x)}`,
      shapes: [
        ...(range ? [line(across, y(range.low), across, y(range.high), tone)] : []),
        { kind: 'dot', x: across, y: down, tone, hollow },
        text(right + 16, rowAt(at), shortened(label), 'start', tone),
      ],
    }
  })
  const width = right + 16 + widthOf(points.map(({ label }) => shortened(label)))
  return {
    title,
    width,
    height: bottom + BELOW,
    marks: [{ shapes: [...frame, ...leads] }, ...marks],
  }
}
