import type { Drill } from '../../drill'
import type { Mark, Picture, Tone } from '../document'
import { box, shortened, text, widthOf } from './shapes'

interface MatrixCell {
  text: string
  tone: Tone
  /** From 0 to 1. */
  strength: number
  hint?: string
  drill?: Drill
}

interface Matrix {
  title: string
  rows: string[]
  columns: string[]
  /** Whose scores run down the rows, and whose across the columns. */
  axes?: [string, string]
  cellAt(row: number, column: number): MatrixCell
  /** The least width and the height of a cell. */
  cellSize: [number, number]
}

const LINE = 15

/** A confusion matrix or a heat map. Every cell carries its figure, so colour is never alone. */
export function matrixPicture({ title, axes, cellAt, cellSize, ...labels }: Matrix): Picture {
  const rows = labels.rows.map((label) => shortened(label))
  const columns = labels.columns.map(inTwoLines)
  const [width, height] = [Math.max(cellSize[0], widthOf(columns.flat())), cellSize[1]]
  const left = widthOf([...rows, axes?.[0] ?? '']) + 8
  const headLines = Math.max(...columns.map(({ length }) => length))
  const top = (axes ? LINE + 4 : 0) + headLines * LINE + 6
  const right = left + width * columns.length
  const across = shortened(axes?.[1] ?? '', 20)

  const frame = [
    ...rows.map((label, at) => text(left - 8, top + (at + 0.5) * height, label, 'end')),
    ...columns.flatMap((lines, at) =>
      lines.map((part, place) => {
        const y = top - 4 - (lines.length - place - 0.5) * LINE
        return text(left + (at + 0.5) * width, y, part, 'middle')
      }),
    ),
    ...(axes
      ? [
          text(left - 8, top - 4 - LINE / 2, axes[0], 'end', 'muted'),
          text((left + right) / 2, LINE / 2, across, 'middle', 'muted'),
        ]
      : []),
  ]
  const cells = rows.flatMap((_, row) =>
    columns.map((_, column): Mark => {
      const { tone, strength, hint, drill, ...cell } = cellAt(row, column)
      const [x, y] = [left + column * width, top + row * height]
      const shapes = [box(x + 1, y + 1, [width - 2, height - 2], tone, 0.07 + 0.45 * strength)]
      if (cell.text) shapes.push(text(x + width / 2, y + height / 2, cell.text, 'middle'))
      return { shapes, hint, drill }
    }),
  )
  return {
    title,
    width: Math.max(right, (left + right + widthOf([across])) / 2) + 2,
    height: top + height * rows.length + 2,
    marks: [{ shapes: frame }, ...cells],
  }
}

function inTwoLines(label: string): string[] {
  const spaces = [...label.matchAll(/ /g)].map(({ index }) => index)
  const [middle] = spaces.sort(
    (a, b) => Math.abs(2 * a - label.length) - Math.abs(2 * b - label.length),
  )
  const lines = middle === undefined ? [label] : [label.slice(0, middle), label.slice(middle + 1)]
  return lines.map((part) => shortened(part, 16))
}
