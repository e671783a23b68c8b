import type { Column, Content } from 'pdfmake/interfaces'
import { sumOf } from '#core/lib/collections'
import { PICTURE_TEXT_SIZE, type Picture } from '../view/document'
import { element } from '../view/markup'
import { htmlOf } from './html'
import { fontFor } from './pdf-letters'
import { painted } from './svg'

/** The room for one picture on a landscape A4 page, in points. */
export const ROOM = { width: 762, height: 440 }
const [SCALE, GAP, NARROWEST] = [0.7, 22, 160]

/** Side by side, as many as fit. */
export function pictureRows(pictures: Picture[]): Content[] {
  const rows: ReturnType<typeof figureOf>[][] = []
  for (const figure of pictures.map(figureOf)) {
    const row = rows.at(-1)
    if (row && sumOf(row, ({ width }) => width + GAP) + figure.width <= ROOM.width) row.push(figure)
    else rows.push([figure])
  }
  return rows.map((columns) => ({ columns, columnGap: GAP, unbreakable: true, marginBottom: 10 }))
}

function figureOf({ title, width, height, marks }: Picture) {
  const drawn = width * Math.min(SCALE, ROOM.width / width, ROOM.height / height)
  const shapes = marks
    .flatMap((mark) => mark.shapes)
    .map((shape) => painted(shape, shape.kind === 'text' ? fontFor(shape.text) : undefined))
  const svg = htmlOf(element('svg', { width, height, 'font-size': PICTURE_TEXT_SIZE }, shapes))
  return {
    width: Math.max(drawn, NARROWEST),
    stack: [
      { text: title, style: 'caption' },
      { svg, width: drawn },
    ],
  } satisfies Column
}
