import { PICTURE_TEXT_SIZE, type Picture, type Shape, type Tone } from '../view/document'
import { element, shapeMarkup, type Markup } from '../view/markup'
import { htmlOf } from './html'

export const COLOURS: Record<Tone, string> = {
  ink: '#1b2430',
  muted: '#566272',
  line: '#dce1e7',
  accent: '#0b6b8a',
  good: '#18733c',
  warn: '#94590a',
  bad: '#b3261e',
}

/** The page's own drawing, with the colours that its style sheet would give. */
export function painted(shape: Shape, font?: string): Markup {
  const { attributes, ...markup } = shapeMarkup(shape)
  const colour = COLOURS[shape.tone]
  const fill = shape.kind === 'dot' && shape.hollow ? '#fff' : colour
  const stroke = shape.kind === 'dot' || shape.kind === 'line' ? colour : undefined
  return { ...markup, attributes: { ...attributes, fill, stroke, 'font-family': font } }
}

const MARGIN = 16

/** A picture as a file of its own, with its title. */
export function pictureSvg({ title, width, height, marks }: Picture): string {
  const [across, down] = [width + 2 * MARGIN, height + 4 * MARGIN]
  const heading: Shape = {
    kind: 'text',
    x: 0,
    y: -MARGIN,
    text: title,
    anchor: 'start',
    tone: 'ink',
    bold: true,
  }
  const shapes = [heading, ...marks.flatMap((mark) => mark.shapes)].map((shape) => painted(shape))
  return `${htmlOf(
    element(
      'svg',
      {
        xmlns: 'http://www.w3.org/2000/svg',
        viewBox: `0 0 ${across} ${down}`,
        width: across,
        height: down,
        'font-family': 'system-ui, sans-serif',
        'font-size': PICTURE_TEXT_SIZE,
      },
      element('title', {}, title),
      element('rect', { width: across, height: down, fill: '#fff' }),
      element('g', { transform: `translate(${MARGIN} ${3 * MARGIN})` }, shapes),
    ),
  )}\n`
}
