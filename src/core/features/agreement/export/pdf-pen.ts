import { PDFDocument, rgb, StandardFonts, type PDFFont, type PDFPage } from '@cantoo/pdf-lib'
import {
  DOT_RADIUS,
  PICTURE_TEXT_SIZE,
  type Anchor,
  type Picture,
  type Tone,
} from '../view/document'

/** A4, landscape, in points. Positions count down from the top of the page. */
export const PAGE = { width: 842, height: 595, margin: 40 }
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin

export interface TextStyle {
  size: number
  tone?: Tone
  bold?: boolean
  anchor?: Anchor
}

const COLOURS = {
  ink: rgb(0.11, 0.14, 0.19),
  muted: rgb(0.34, 0.38, 0.45),
  line: rgb(0.84, 0.86, 0.89),
  accent: rgb(0.04, 0.42, 0.54),
  good: rgb(0.09, 0.45, 0.24),
  warn: rgb(0.58, 0.35, 0.04),
  bad: rgb(0.7, 0.15, 0.12),
}

export type Pen = Awaited<ReturnType<typeof newPen>>

/** Draws with the fonts that every PDF reader has: Helvetica, and Symbol for κ, α and ≥. */
export async function newPen() {
  // With no dates in it, the same report gives the same bytes.
  const pdf = await PDFDocument.create({ updateMetadata: false })
  const regular = pdf.embedStandardFont(StandardFonts.Helvetica)
  const heavy = pdf.embedStandardFont(StandardFonts.HelveticaBold)
  const symbol = pdf.embedStandardFont(StandardFonts.Symbol)
  const [latin, greek] = [new Set(regular.getCharacterSet()), new Set(symbol.getCharacterSet())]

  function runsOf(text: string, { size, bold }: TextStyle) {
    const runs: { font: PDFFont; text: string; width: number }[] = []
    for (const letter of text.replace(/\s/g, ' ')) {
      const code = letter.codePointAt(0) ?? 0
      const font = !latin.has(code) && greek.has(code) ? symbol : bold ? heavy : regular
      const drawn = latin.has(code) || greek.has(code) ? letter : '?'
      const [last, width] = [runs.at(-1), font.widthOfTextAtSize(drawn, size)]
      if (last?.font === font)
        Object.assign(last, { text: last.text + drawn, width: last.width + width })
      else runs.push({ font, text: drawn, width })
    }
    return runs
  }
  const widthOf = (text: string, style: TextStyle) =>
    runsOf(text, style).reduce((sum, { width }) => sum + width, 0)

  const current: { page?: PDFPage; font?: PDFFont } = {}

  /** `y` is the baseline. */
  function write(page: PDFPage, text: string, x: number, y: number, style: TextStyle) {
    const { size, tone = 'ink', anchor = 'start' } = style
    let left = x - widthOf(text, style) * { start: 0, middle: 0.5, end: 1 }[anchor]
    for (const { font, width, ...run } of runsOf(text, style)) {
      // Naming a font adds it to the page anew, so it is named only when it changes.
      if (current.page !== page || current.font !== font) page.setFont(font)
      Object.assign(current, { page, font })
      page.drawText(run.text, { x: left, y: PAGE.height - y, size, color: COLOURS[tone] })
      left += width
    }
  }

  function rule(page: PDFPage, y: number) {
    const at = (x: number) => ({ x, y: PAGE.height - y })
    const [start, end] = [at(PAGE.margin), at(PAGE.margin + TEXT_WIDTH)]
    page.drawLine({ start, end, thickness: 0.6, color: COLOURS.line })
  }

  function picture(page: PDFPage, { marks }: Picture, left: number, top: number, scale: number) {
    const at = (x: number, y: number) => ({ x: left + x * scale, y: PAGE.height - top - y * scale })
    for (const shape of marks.flatMap(({ shapes }) => shapes)) {
      const color = COLOURS[shape.tone]
      if (shape.kind === 'text') {
        const style = { ...shape, size: PICTURE_TEXT_SIZE * scale }
        write(page, shape.text, left + shape.x * scale, top + shape.y * scale, style)
      } else if (shape.kind === 'line') {
        const ends = { start: at(shape.x1, shape.y1), end: at(shape.x2, shape.y2) }
        page.drawLine({
          ...ends,
          thickness: shape.width * scale,
          color,
          dashArray: shape.dashed ? [2, 2] : [],
        })
      } else if (shape.kind === 'dot') {
        const look = {
          color: shape.hollow ? rgb(1, 1, 1) : color,
          borderColor: color,
          borderWidth: scale,
        }
        page.drawCircle({ ...at(shape.x, shape.y), size: DOT_RADIUS * scale, ...look })
      } else if (shape.opacity > 0) {
        const size = { width: shape.width * scale, height: shape.height * scale }
        page.drawRectangle({
          ...at(shape.x, shape.y + shape.height),
          ...size,
          color,
          opacity: shape.opacity,
        })
      }
    }
  }

  /** Breaks at spaces, and inside a word only where it is wider than the line. */
  function wrap(text: string, width: number, style: TextStyle): string[] {
    const fits = (line: string) => widthOf(line.trimEnd(), style) <= width + 0.01
    if (fits(text)) return [text]
    const lines = ['']
    for (const part of text.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : [...word]))) {
      const line = lines.pop() ?? ''
      lines.push(...(fits(line + part) || !line ? [line + part] : [line, part]))
    }
    return lines.map((line) => line.trimEnd())
  }

  return { pdf, widthOf, write, rule, picture, wrap }
}
