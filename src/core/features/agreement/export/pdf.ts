// The browser's build serves the commands too: Node's reads data files that a bundle lacks.
import pdfMake from 'pdfmake/build/pdfmake'
import type { Content, CustomTableLayout, StyleDictionary, TableCell } from 'pdfmake/interfaces'
import { sumOf } from '#core/lib/collections'
import { say } from '#core/lib/text/message'
import type { Block, Cell, Column, ReportDocument, Summary, Table } from '../view/document'
import { words } from '../words.phrases'
import { lettered, loadLettersOf } from './pdf-letters'
import { pictureRows, ROOM } from './pdf-picture'
import { COLOURS } from './svg'

const STYLES: StyleDictionary = {
  title: { fontSize: 20, bold: true, marginBottom: 2 },
  section: { fontSize: 15, bold: true, margin: [0, 20, 0, 6] },
  heading: { fontSize: 11, bold: true, margin: [0, 12, 0, 4] },
  caption: { fontSize: 9, bold: true, margin: [0, 4, 0, 4] },
  text: { marginBottom: 5 },
  note: { fontSize: 8, color: COLOURS.muted, marginBottom: 3 },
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

/** The width between the margins of an A4 page, in points. */
const WIDTHS = { portrait: 515, landscape: ROOM.width }

export async function reportPdf(
  report: ReportDocument,
  pageOrientation: keyof typeof WIDTHS,
): Promise<Uint8Array> {
  const width = WIDTHS[pageOrientation]
  // Lines across a landscape page would be too long to read.
  const marginRight = pageOrientation === 'landscape' ? 120 : 0
  await loadLettersOf(JSON.stringify(report).replaceAll('→', ''))
  const { title, scope, summary, sections, language } = report
  const footer = [scope, ...summary.labels.map(({ text }) => text)].join(' · ')
  const pdf = pdfMake.createPdf({
    // With one date, the same report gives the same bytes.
    info: { title, creator: 'Osmark', creationDate: new Date('2000-01-01') },
    language,
    pageSize: 'A4',
    pageOrientation,
    defaultStyle: { fontSize: 10, lineHeight: 1.1, color: COLOURS.ink },
    styles: {
      ...STYLES,
      text: { ...STYLES.text, marginRight },
      note: { ...STYLES.note, marginRight },
    },
    content: lettered([
      { text: title, style: 'title' },
      { text: scope, color: COLOURS.muted },
      ...summaryContent(summary),
      ...sections.flatMap((section) => [
        ...headed(section.blocks, width, {
          text: section.title,
          style: 'section',
          headlineLevel: 1,
          outline: true,
        }),
      ]),
    ]),
    pageBreakBefore: ({ headlineLevel = 0, startPosition }) =>
      startPosition.verticalRatio > (LOWEST_START[headlineLevel] ?? Infinity),
    footer: (page, pages) => ({
      columns: [
        lettered({ text: footer }),
        { text: say(words.page, language, { page, pages }), width: 'auto' },
      ],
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

/** A heading, and any text between, goes to the next page with the pictures under it. */
function headed(blocks: Block[], width: number, title: Content): Content[] {
  const content: Content[] = []
  let lead: Content[] = [title]
  for (const block of blocks) {
    const parts = blockContent(block, width)
    if (block.kind === 'heading' || (block.kind === 'text' && lead.length > 0)) lead.push(...parts)
    else {
      const kept = block.kind === 'pictures' && {
        stack: [...lead, parts.shift() ?? []],
        unbreakable: true,
      }
      content.push(...(kept ? [kept] : lead), ...parts)
      lead = []
    }
  }
  return [...content, ...lead]
}

function blockContent(block: Block, width = 0): Content[] {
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
      return [tableContent(block, width), ...block.notes.map((text) => ({ text, style: 'note' }))]
  }
}

function termContent({ text, detail }: Cell): Content {
  return { text: [{ text, bold: true }, { text: detail ? `: ${detail}` : '' }], style: 'note' }
}

/** Its title is a row of its head, so that both come again on each page. */
function tableContent({ title, columns, rows }: Table, width: number): Content {
  const alignment = (at: number) => (columns[at]?.numeric ? 'right' : 'left')
  // Roboto has no arrows, and one of another font would stand out.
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
    widths: widthsOf(columns, rows, width),
    headerRows: head.length,
    keepWithHeaderRows: 1,
    dontBreakRows: true,
  }
  return { table, layout: RULED, fontSize: 8, margin: [0, 4, 0, 6] }
}

/** By the length of their texts. Left to pdfmake, a table of many judges would run off the page. */
function widthsOf(columns: Column[], rows: Cell[][], width: number): number[] {
  const lengthOf = ({ text, detail = '' }: Cell) => Math.max(text.length, detail.length * 0.75)
  const letters = columns.map(({ title }, at) =>
    rows.reduce(
      (most, { [at]: cell = { text: '' } }) => Math.max(most, Math.min(lengthOf(cell), 70)),
      Math.min(title.length, 16) + 1,
    ),
  )
  const room = width - GUTTER * (columns.length - 1)
  const perLetter = Math.min(6, room / sumOf(letters, (count) => count))
  return letters.map((count) => count * perLetter)
}
