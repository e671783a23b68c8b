// The browser's build serves the commands too: Node's reads data files that a bundle lacks.
import pdfMake from 'pdfmake/build/pdfmake'
import roboto from 'pdfmake/build/vfs_fonts'
import type { Content, CustomTableLayout, StyleDictionary, TableCell } from 'pdfmake/interfaces'
import { sumOf } from '#core/lib/collections'
import { say } from '#core/lib/text/message'
import type { Block, Cell, Column, ReportDocument, Summary, Table } from '../view/document'
import { words } from '../words.phrases'
import { COLOURS, pictureRows, ROOM } from './pdf-picture'

pdfMake.addVirtualFileSystem(roboto)

const STYLES: StyleDictionary = {
  title: { fontSize: 20, bold: true, marginBottom: 2 },
  section: { fontSize: 15, bold: true, margin: [0, 20, 0, 6] },
  heading: { fontSize: 11, bold: true, margin: [0, 12, 0, 4] },
  caption: { fontSize: 9, bold: true, margin: [0, 4, 0, 4] },
  text: { margin: [0, 0, 120, 5] },
  note: { fontSize: 8, color: COLOURS.muted, margin: [0, 0, 120, 3] },
}

const GUTTER = 12
const RULED: CustomTableLayout = {
  hLineWidth: (at, { table }) => (at < (table.headerRows ?? 0) ? 0 : 0.6),
  hLineColor: (at, { table }) => (at === table.headerRows ? COLOURS.muted : COLOURS.line),
  vLineWidth: () => 0,
  paddingLeft: (at) => (at ? GUTTER : 0),
  paddingRight: () => 0,
}

/** How far down its page a section or a heading may start, by its level. */
const LOWEST_START = [Infinity, 0.6, 0.78]

export async function reportPdf(report: ReportDocument): Promise<Uint8Array> {
  const { title, scope, summary, sections, language } = report
  const footer = [scope, ...summary.labels.map(({ text }) => text)].join(' · ')
  const pdf = pdfMake.createPdf({
    // With one date, the same report gives the same bytes.
    info: { title, creator: 'Osmark', creationDate: new Date('2000-01-01') },
    language,
    pageSize: 'A4',
    pageOrientation: 'landscape',
    defaultStyle: { fontSize: 10, lineHeight: 1.1, color: COLOURS.ink },
    styles: STYLES,
    content: [
      { text: title, style: 'title' },
      { text: scope, color: COLOURS.muted },
      ...summaryContent(summary),
      ...sections.flatMap((section) => [
        { text: section.title, style: 'section', headlineLevel: 1, outline: true },
        ...headed(section.blocks),
      ]),
    ],
    pageBreakBefore: ({ headlineLevel = 0, startPosition }) =>
      startPosition.verticalRatio > (LOWEST_START[headlineLevel] ?? Infinity),
    footer: (page, pages) => ({
      columns: [footer, { text: say(words.page, language, { page, pages }), width: 'auto' }],
      style: 'note',
      margin: [40, 14],
    }),
  })
  return pdf.getBuffer()
}

function summaryContent({ question, answer, tone, reasons, tiles, labels }: Summary): Content[] {
  const columns = tiles.map(({ name, figure }) => [
    { text: name, fontSize: 9, color: COLOURS.muted },
    { text: figure.text, fontSize: 14, bold: true, color: COLOURS[figure.tone ?? 'ink'] },
    { text: figure.detail ?? '', fontSize: 8, color: COLOURS.muted },
  ])
  return [
    { text: question, fontSize: 12, color: COLOURS.muted, marginTop: 18 },
    { text: answer, fontSize: 16, bold: true, color: COLOURS[tone], margin: [0, 2, 0, 6] },
    ...blockContent({ kind: 'list', items: reasons }),
    { columns, columnGap: 16, margin: [0, 8, 0, 12] },
    ...labels.map(termContent),
  ]
}

/** A heading goes to the next page with the pictures under it. */
function headed(blocks: Block[]): Content[] {
  const parts = blocks.map(blockContent)
  blocks.forEach(({ kind }, at) => {
    const pictures = blocks[at + 1]?.kind === 'pictures' && parts[at + 1]
    if (kind === 'heading' && pictures)
      parts[at] = [{ stack: [parts[at] ?? [], pictures.shift() ?? []], unbreakable: true }]
  })
  return parts.flat()
}

function blockContent(block: Block): Content[] {
  switch (block.kind) {
    case 'heading':
      return [{ text: block.text, style: 'heading', headlineLevel: 2 }]
    case 'text':
    case 'note':
      return [{ text: block.text, style: block.kind }]
    case 'list': {
      const ul = block.items.map(({ text, tone = 'ink' }) => ({ text, color: COLOURS[tone] }))
      return [{ ul, style: 'text' }]
    }
    case 'terms':
      return [
        ...blockContent({ kind: 'heading', text: block.title }),
        ...block.terms.map(termContent),
      ]
    case 'pictures':
      return pictureRows(block.pictures)
    case 'table':
      return [tableContent(block), ...block.notes.map((text) => ({ text, style: 'note' }))]
  }
}

function termContent({ text, detail }: Cell): Content {
  return { text: [{ text, bold: true }, detail ? `: ${detail}` : ''], style: 'note' }
}

/** Its title is a row of its head, so that both come again on each page. */
function tableContent({ title, columns, rows }: Table): Content {
  const alignment = (at: number) => (columns[at]?.numeric ? 'right' : 'left')
  // Roboto has no arrows.
  const drawn = (text: string) => text.replaceAll('→', '–›')
  const cellOf = ({ text, detail, tone = 'ink' }: Cell, at: number): TableCell => ({
    stack: [
      { text: drawn(text), color: COLOURS[tone] },
      detail ? { text: drawn(detail), fontSize: 6.5, color: COLOURS.muted } : [],
    ],
    alignment: alignment(at),
  })
  const caption = { text: title ?? '', style: 'caption', colSpan: columns.length }
  const head: TableCell[][] = [
    ...(title ? [columns.map((_, at) => (at ? {} : caption))] : []),
    columns.map((column, at) => ({
      text: column.title,
      bold: true,
      color: COLOURS.muted,
      alignment: alignment(at),
    })),
  ]
  const table = {
    body: [...head, ...rows.map((row) => row.map(cellOf))],
    widths: widthsOf(columns, rows),
    headerRows: head.length,
    keepWithHeaderRows: 1,
    dontBreakRows: true,
  }
  return { table, layout: RULED, fontSize: 8, margin: [0, 4, 0, 6] }
}

/** By the length of their texts. Left to pdfmake, a table of many judges would run off the page. */
function widthsOf(columns: Column[], rows: Cell[][]): number[] {
  const lengthOf = ({ text, detail = '' }: Cell) => Math.max(text.length, detail.length * 0.75)
  const letters = columns.map(({ title }, at) =>
    rows.reduce(
      (most, { [at]: cell = { text: '' } }) => Math.max(most, Math.min(lengthOf(cell), 70)),
      Math.min(title.length, 16) + 1,
    ),
  )
  const room = ROOM.width - GUTTER * (columns.length - 1)
  const perLetter = Math.min(6, room / sumOf(letters, (count) => count))
  return letters.map((count) => count * perLetter)
}
