import type { PDFPage } from '@cantoo/pdf-lib'
import { sumOf } from '#core/lib/collections'
import type { Cell, Picture, Table } from '../view/document'
import { PAGE, TEXT_WIDTH, type Pen, type TextStyle } from './pdf-pen'

const [LEADING, PADDING, PICTURE_SCALE] = [1.35, 5, 0.7]
const BOTTOM = PAGE.height - PAGE.margin
const CELL: TextStyle = { size: 8 }
const DETAIL: TextStyle = { size: 6.5, tone: 'muted' }

/** Sets text, tables and pictures one under another, page after page. */
export class Flow {
  private page: PDFPage
  private y = PAGE.margin

  constructor(private readonly pen: Pen) {
    this.page = pen.pdf.addPage([PAGE.width, PAGE.height])
  }

  /** Starts a new page unless this much still fits, and says whether it did. */
  keep(height: number): boolean {
    if (this.y + height <= BOTTOM || this.y === PAGE.margin) return false
    this.page = this.pen.pdf.addPage([PAGE.width, PAGE.height])
    this.y = PAGE.margin
    return true
  }

  space(height: number): void {
    if (this.y > PAGE.margin) this.y += height
  }

  paragraph(text: string, style: TextStyle, bullet = ''): void {
    const indent = bullet ? 12 : 0
    for (const [at, line] of this.pen.wrap(text, TEXT_WIDTH - indent, style).entries()) {
      this.keep(style.size * LEADING)
      this.y += style.size * LEADING
      if (at === 0) this.pen.write(this.page, bullet, PAGE.margin, this.y, style)
      this.pen.write(this.page, line, PAGE.margin + indent, this.y, style)
    }
    this.y += 4
  }

  pictures(pictures: Picture[]): void {
    const caption: TextStyle = { size: 9, bold: true }
    let [x, tallest] = [0, 0]
    for (const picture of pictures) {
      const fitting = [TEXT_WIDTH / picture.width, (BOTTOM - PAGE.margin - 30) / picture.height]
      const scale = Math.min(PICTURE_SCALE, ...fitting)
      const width = Math.max(picture.width * scale, this.pen.widthOf(picture.title, caption))
      const height = picture.height * scale + 30
      if (x + width > TEXT_WIDTH) [this.y, x, tallest] = [this.y + tallest, 0, 0]
      if (this.keep(height)) [x, tallest] = [0, 0]
      this.pen.write(this.page, picture.title, PAGE.margin + x, this.y + 14, caption)
      this.pen.picture(this.page, picture, PAGE.margin + x, this.y + 20, scale)
      x += width + 22
      tallest = Math.max(tallest, height)
    }
    this.y += tallest
  }

  table(table: Table): void {
    const widths = this.columnWidths(table)
    const head = table.columns.map(({ title }): Cell => ({ text: title, tone: 'muted' }))
    const drawRow = (cells: Cell[]): void => {
      const columns = cells.map((cell, at) =>
        this.linesOf(cell, (widths[at] ?? 0) - 2 * PADDING, cells === head),
      )
      const heights = columns.map((lines) => sumOf(lines, ({ style }) => style.size * LEADING))
      const height = Math.max(...heights) + PADDING
      if (this.keep(height) && cells !== head) drawRow(head)
      let x = PAGE.margin
      columns.forEach((lines, at) => {
        const [width, right] = [widths[at] ?? 0, table.columns[at]?.numeric]
        let y = this.y
        for (const { text, style } of lines) {
          y += style.size * LEADING
          const left = right ? x + width - PADDING : x + PADDING
          this.pen.write(this.page, text, left, y, { ...style, anchor: right ? 'end' : 'start' })
        }
        x += width
      })
      this.y += height
      this.pen.rule(this.page, this.y)
    }
    for (const cells of [head, ...table.rows]) drawRow(cells)
    this.y += 4
  }

  private linesOf({ text, detail, tone }: Cell, width: number, bold: boolean) {
    const set = (words: string, style: TextStyle) =>
      this.pen.wrap(words, width, style).map((line) => ({ text: line, style }))
    return [...set(text, { ...CELL, tone, bold }), ...(detail ? set(detail, DETAIL) : [])]
  }

  /** Narrow columns get what they need; the wide ones share what is left. */
  private columnWidths({ columns, rows }: Table): number[] {
    const { widthOf } = this.pen
    const needs = columns.map(({ title }, at) => {
      const cells = rows.flatMap((row) => row[at] ?? [])
      const widest = cells.reduce(
        (most, { text, detail = '' }) =>
          Math.max(most, widthOf(text, CELL), widthOf(detail, DETAIL)),
        widthOf(title, { ...CELL, bold: true }),
      )
      return widest + 2 * PADDING
    })
    let [room, cap] = [TEXT_WIDTH, Infinity]
    for (const [done, need] of needs.toSorted((a, b) => a - b).entries()) {
      if (need * (needs.length - done) > room) cap = Math.min(cap, room / (needs.length - done))
      room -= Math.min(need, cap)
    }
    return needs.map((need) => Math.min(need, cap) + room / needs.length)
  }
}
