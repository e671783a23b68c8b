import uPlot from 'uplot'
import { DAY } from '#core/domains/ro/log/read/times'
import type { Trends } from '#core/domains/ro/log/trends'
import type { LogPeriods } from '#core/model/log-settings.schema'

export interface Marks {
  trends: Trends
  periods: LogPeriods
  findings: number[]
  limit?: number
  labels: { baseline: string; dayZero: string }
  colour(token: string): string
}

/** Each stage's line differs in weight as well as in colour. */
export const STROKES = [
  { token: 'accent', dash: [] },
  { token: 'text', dash: [] },
  { token: 'muted', dash: [6, 3] },
  { token: 'accent', dash: [2, 3] },
  { token: 'text', dash: [8, 3, 2, 3] },
]

/** Where the dates go, in days. Those a month or more apart fall on the first of one. */
export function ticksOf(from: number, to: number, step: number): number[] {
  const months = step < 28 ? 0 : Math.round(step / 30.4)
  const year = new Date(from * DAY).getUTCFullYear()
  const tickAt = (turn: number) =>
    months ? Date.UTC(year, turn * months) / DAY : (Math.ceil(from / step) + turn) * step
  const ticks: number[] = []
  for (let turn = 0; tickAt(turn) <= to; turn++) if (tickAt(turn) >= from) ticks.push(tickAt(turn))
  return ticks
}

const xOf = (plot: uPlot, time: number) => plot.valToPos(time / DAY, 'x', true)

function within(plot: uPlot, draw: (context: CanvasRenderingContext2D, pixel: number) => void) {
  const { ctx, bbox } = plot
  ctx.save()
  ctx.beginPath()
  ctx.rect(bbox.left, 0, bbox.width, bbox.top + bbox.height)
  ctx.clip()
  ctx.font = `${11 * uPlot.pxRatio}px ${getComputedStyle(document.body).fontFamily}`
  ctx.textBaseline = 'top'
  ctx.textAlign = 'left'
  draw(ctx, uPlot.pxRatio)
  ctx.restore()
}

/** The stops and the baseline, under the curves. */
export function drawBands(plot: uPlot, { trends, periods, colour }: Marks): void {
  const { top, height } = plot.bbox
  within(plot, (context, pixel) => {
    function band(from: number, to: number, token: string, margin: number) {
      const [left, right] = [xOf(plot, from - margin), xOf(plot, to + margin)]
      context.fillStyle = colour(token)
      context.fillRect(left, top, Math.max(pixel, right - left), height)
    }
    band(periods.from, periods.to, 'accent-tint', trends.period / 2)
    for (const { from, to } of trends.stops)
      band(from, to, 'sunken', trends.grain === 'time' ? 0 : DAY / 2)
  })
}

/** The limit, day 0, the remarks and the findings, over them. */
export function drawMarks(plot: uPlot, marks: Marks): void {
  const { trends, periods, limit, labels, colour } = marks
  const { left, top, width, height } = plot.bbox
  within(plot, (context, pixel) => {
    function rule(
      token: string,
      dash: number[],
      ...[x, y, toX, toY]: [number, number, number, number]
    ) {
      context.strokeStyle = context.fillStyle = colour(token)
      context.lineWidth = pixel
      context.setLineDash(dash.map((length) => length * pixel))
      context.stroke(new Path2D(`M${x} ${y}L${toX} ${toY}`))
    }
    const upright = (token: string, dash: number[], x: number) =>
      rule(token, dash, x, top, x, top + height)

    const [start, end] = [
      xOf(plot, periods.from - trends.period / 2),
      xOf(plot, periods.to + trends.period / 2),
    ]
    for (const x of [start, end]) upright('accent', [], x)
    const zero = xOf(plot, periods.dayZero)
    // The two labels keep clear of each other, and within the chart.
    const room = (text: string) => context.measureText(text).width
    const zeroLabel = Math.max(
      left + room(labels.baseline) + 8 * pixel,
      Math.min(zero - room(labels.dayZero) / 2, left + width - room(labels.dayZero)),
    )
    context.fillText(
      labels.baseline,
      Math.max(left, Math.min(start, zeroLabel - room(labels.baseline) - 8 * pixel)),
      pixel,
    )
    if (limit) {
      const y = plot.valToPos(limit, 'y', true)
      rule('conditional', [5, 4], left, y, left + width, y)
    }
    /** One shape at each time, and only one where several fall on a pixel. */
    function stamp(token: string, times: number[], y: number, shape: string) {
      const places = new Set(times.map((time) => Math.round(xOf(plot, time))))
      const path = new Path2D(`M0 0${shape}z`)
      context.fillStyle = colour(token)
      for (const x of places) {
        context.setTransform(pixel, 0, 0, pixel, x, y)
        context.fill(path)
      }
      context.resetTransform()
    }
    stamp(
      'muted',
      trends.remarks.map(({ time }) => time),
      top,
      'l4 4l-4 4l-4 -4',
    )
    stamp('fail', marks.findings, top + height - 8 * pixel, 'l4 8h-8')
    upright('text', [], zero)
    context.fillText(labels.dayZero, zeroLabel, pixel)
  })
}
