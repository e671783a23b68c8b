import type uPlot from 'uplot'
import { DAY } from '#core/domains/ro/log/read/times'
import type { LogPeriods } from '#core/model/log-settings.schema'

type Grip = keyof LogPeriods | 'inside' | 'outside'

/** In pixels: how near a line takes hold of it, and how far a press moves before it is a drag. */
const [REACH, SLIP] = [7, 3]
const CURSORS: Partial<Record<Grip, string>> = { inside: 'grab', outside: 'crosshair' }

/** Lets the pointer move day 0, move or stretch the baseline, or draw a new one. */
export function dragPeriods(
  plot: uPlot,
  current: () => LogPeriods & { period: number },
  set: (periods: LogPeriods) => void,
  setDragging: (is: boolean) => void,
): void {
  const { over } = plot
  const placeOf = (event: PointerEvent) => event.clientX - over.getBoundingClientRect().left
  const timeAt = (x: number) => plot.posToVal(x, 'x') * DAY
  let held: { grip: Grip; x: number; start: LogPeriods } | undefined

  function gripAt(x: number): Grip {
    const { from, to, dayZero, period } = current()
    const lines = { dayZero, to: to + period / 2, from: from - period / 2 }
    const near = (['dayZero', 'to', 'from'] as const).find(
      (name) => Math.abs(plot.valToPos(lines[name] / DAY, 'x') - x) <= REACH,
    )
    return near ?? (timeAt(x) > lines.from && timeAt(x) < lines.to ? 'inside' : 'outside')
  }

  over.addEventListener('pointerdown', (event) => {
    const { from, to, dayZero } = current()
    held = { grip: gripAt(placeOf(event)), x: placeOf(event), start: { from, to, dayZero } }
    over.setPointerCapture(event.pointerId)
  })
  over.addEventListener('lostpointercapture', () => {
    held = undefined
    setDragging(false)
  })
  over.addEventListener('pointermove', (event) => {
    const x = placeOf(event)
    over.style.cursor = CURSORS[held?.grip ?? gripAt(x)] ?? 'ew-resize'
    if (!held || Math.abs(x - held.x) < SLIP) return
    setDragging(true)
    const { grip, start } = held
    const [time, by] = [timeAt(x), timeAt(x) - timeAt(held.x)]
    if (grip === 'inside') set({ ...start, from: start.from + by, to: start.to + by })
    else if (grip === 'outside')
      set({ ...start, from: Math.min(time, time - by), to: Math.max(time, time - by) })
    else set({ ...start, [grip]: time })
  })
}
