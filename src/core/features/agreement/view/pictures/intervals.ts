import type { Estimate } from '../../figures/estimate'
import type { Cell, Mark, Picture, Shape, Tone } from '../document'
import { box, line, shortened, text, widthOf } from './shapes'

export interface Series {
  name: string
  tone: Tone
  hollow?: boolean
}

interface IntervalRow {
  label: string
  /** One for each series. */
  points: { estimate: Estimate; cell: Cell }[]
  /** Where the row's threshold lies, if it has one. */
  limits?: number[]
}

interface IntervalPlot {
  title: string
  series: Series[]
  rows: IntervalRow[]
  /** Always in view; the axis grows to hold every interval. */
  span: [number, number]
  tickOf(value: number): string
  limitName: string
}

const [PLOT, POINT, GAP, LEGEND, VALUES] = [240, 15, 11, 26, 58]

/** Dots with their intervals, one row per thing measured, the figure written at the right. */
export function intervalPicture(plot: IntervalPlot): Picture {
  const { title, series, rows } = plot
  const left = widthOf(rows.map(({ label }) => shortened(label))) + 12
  const ticks = ticksOf(plot)
  const [least, most] = [ticks[0] ?? 0, ticks.at(-1) ?? 1]
  const x = (value: number) => left + ((value - least) / (most - least)) * PLOT
  const height = series.length * POINT + GAP
  const bottom = LEGEND + rows.length * height
  const legend = legendOf(plot)

  const frame = ticks.flatMap((tick) => [
    line(x(tick), LEGEND, x(tick), bottom, 'line'),
    text(x(tick), bottom + 12, plot.tickOf(tick), 'middle', 'muted'),
  ])
  const marks = rows.flatMap(({ label, points, limits = [] }, row): Mark[] => {
    const top = LEGEND + row * height
    const guides = limits.map((at) => ({
      ...line(x(at), top, x(at), top + height, 'ink'),
      dashed: true,
    }))
    return [
      { shapes: [text(left - 12, top + height / 2, shortened(label), 'end'), ...guides] },
      ...points.map(({ estimate: { value, interval }, cell }, at): Mark => {
        const y = top + GAP / 2 + (at + 0.5) * POINT
        const { tone: usual = 'accent', hollow, name } = series[at] ?? {}
        const tone = cell.tone ?? usual
        const shapes: Shape[] = [
          box(left, y - POINT / 2, [PLOT + VALUES, POINT], tone, 0),
          text(left + PLOT + 12, y, value === undefined ? '–' : cell.text, 'start', tone),
        ]
        if (interval) shapes.push(line(x(interval.low), y, x(interval.high), y, tone, 2))
        if (value !== undefined) shapes.push({ kind: 'dot', x: x(value), y, tone, hollow })
        const hint = [label, name, cell.text, cell.detail, cell.hint].filter(Boolean).join(' · ')
        return { shapes, hint, drill: cell.drill }
      }),
    ]
  })
  return {
    title,
    width: Math.max(left + PLOT + VALUES, legend.width),
    height: bottom + 24,
    marks: [{ shapes: [...frame, ...legend.shapes] }, ...marks],
  }
}

function legendOf({ series, rows, limitName }: IntervalPlot) {
  const shapes: Shape[] = []
  let x = 6
  const add = (key: Shape, name: string) => {
    shapes.push(key, text(x + 10, 9, shortened(name), 'start', 'muted'))
    x += widthOf([shortened(name)]) + 26
  }
  for (const { name, tone, hollow } of series) add({ kind: 'dot', x, y: 9, tone, hollow }, name)
  if (rows.some(({ limits }) => limits?.length))
    add({ ...line(x, 2, x, 16, 'ink'), dashed: true }, limitName)
  return { shapes, width: x }
}

function ticksOf({ span, rows }: IntervalPlot): number[] {
  const values = rows.flatMap(({ points, limits = [] }) => [
    ...limits,
    ...points.flatMap(({ estimate: { value, interval } }) =>
      interval ? [interval.low, interval.high] : (value ?? []),
    ),
  ])
  const [least, most] = [Math.min(span[0], ...values), Math.max(span[1], ...values)]
  const step = [0.25, 0.5, 1, 2, 5, 10].find((size) => (most - least) / size <= 5) ?? most - least
  const first = Math.floor(least / step + 1e-9)
  const count = Math.ceil(most / step - 1e-9) - first + 1
  return Array.from({ length: count }, (_, at) => (first + at) * step)
}
