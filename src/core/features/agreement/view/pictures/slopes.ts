import type { Drill } from '../../drill'
import type { Mark, Picture, Shape } from '../document'
import { line, shortened, text, widthOf } from './shapes'

interface Slope {
  label: string
  /** Under each rater, where it has one. */
  ranks: (number | undefined)[]
  drill?: Drill
}

const [ROW, TOP] = [22, 36]

/** Each subject's rank under each rater, joined by lines. Tied subjects keep a row each. */
export function slopePicture(title: string, raters: string[], slopes: Slope[]): Picture {
  const heads = raters.map((rater) => shortened(rater, 18))
  const column = Math.max(190, widthOf(heads) + 8)
  const left = widthOf(slopes.map(({ label }) => shortened(label))) + 40
  const x = (rater: number) => left + rater * column
  const orders = raters.map((_, at) =>
    slopes.toSorted((a, b) => (a.ranks[at] ?? 1e9) - (b.ranks[at] ?? 1e9)),
  )
  const last = raters.length - 1

  const marks = slopes.map((slope): Mark => {
    const { label, ranks, drill } = slope
    const y = (rater: number) => TOP + (orders[rater]?.indexOf(slope) ?? 0) * ROW
    const tone = ranks.some((rank) => rank !== ranks[0]) ? 'accent' : 'muted'
    const shapes = ranks.flatMap((rank, at): Shape[] => [
      { ...text(x(at), y(at), String(rank ?? '–'), 'middle', tone), bold: true },
      ...(at > 0 && rank && ranks[at - 1]
        ? [line(x(at - 1) + 12, y(at - 1), x(at) - 12, y(at), tone, tone === 'accent' ? 2 : 1)]
        : []),
    ])
    shapes.push(
      text(x(0) - 16, y(0), shortened(label), 'end'),
      text(x(last) + 16, y(last), shortened(label), 'start'),
    )
    return { shapes, hint: `${label}: ${ranks.map((rank) => rank ?? '–').join(' → ')}`, drill }
  })
  return {
    title,
    width: x(last) + left,
    height: TOP + slopes.length * ROW,
    marks: [
      { shapes: heads.map((head, at) => text(x(at), 10, head, 'middle', 'muted')) },
      ...marks,
    ],
  }
}
