import { PICTURE_TEXT_SIZE, type Anchor, type Shape, type Tone } from '../document'

const LONGEST_LABEL = 34

/** `y` is the middle of the text. */
export function text(x: number, y: number, label: string, anchor: Anchor, tone: Tone = 'ink') {
  return { kind: 'text', x, y: y + PICTURE_TEXT_SIZE / 3, text: label, anchor, tone } as const
}

export function line(x1: number, y1: number, x2: number, y2: number, tone: Tone, width = 1) {
  return { kind: 'line', x1, y1, x2, y2, tone, width } as const
}

export function box(
  x: number,
  y: number,
  size: [number, number],
  tone: Tone,
  opacity: number,
): Shape {
  return { kind: 'box', x, y, width: size[0], height: size[1], tone, opacity }
}

/** A label short enough for a picture. Ids often differ at their end, so the middle goes. */
export function shortened(label: string, longest = LONGEST_LABEL): string {
  const letters = [...label]
  if (letters.length <= longest) return label
  const tail = Math.floor(longest / 3)
  return `${letters.slice(0, longest - tail - 1).join('')}…${letters.slice(-tail).join('')}`
}

/** Room for the longest label. Core cannot measure a font, so this errs on the wide side. */
export function widthOf(labels: string[]): number {
  return (
    Math.ceil(Math.max(0, ...labels.map(({ length }) => length)) * PICTURE_TEXT_SIZE * 0.57) + 4
  )
}
