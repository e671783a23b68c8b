import { Document, Header, Packer, Paragraph, Table, TableCell, TableRow, TextRun } from 'docx'
import { LOCALES } from '#core/lib/text/message'
import { PAPER_COLOURS as COLOURS, type Paper, type PaperBlock } from './paper'

/** In twentieths of a point: an A4 page less its margins. */
const TEXT_WIDTH = 9026

// XML cannot hold control characters, and Word refuses a file that has one.
const clean = (text: string) => text.replace(/\p{Cc}/gu, ' ')

export async function paperDocx({ title, language, warning, blocks }: Paper): Promise<Uint8Array> {
  const banner = new Paragraph({
    children: [new TextRun({ text: warning, bold: true, color: COLOURS.private })],
  })
  const file = new Document({
    title,
    creator: 'Osmark',
    lastModifiedBy: 'Osmark',
    styles: {
      default: {
        document: {
          run: { font: 'Calibri', size: 21, language: { value: LOCALES[language] } },
          paragraph: { spacing: { after: 80 } },
        },
        title: { run: { size: 40, bold: true } },
        heading1: { run: { size: 32, bold: true, color: COLOURS.private } },
        heading2: {
          run: { size: 24, bold: true },
          paragraph: { spacing: { before: 240, after: 80 }, keepNext: true },
        },
      },
    },
    sections: [
      {
        headers: warning ? { default: new Header({ children: [banner] }) } : undefined,
        children: [new Paragraph({ text: title, heading: 'Title' }), ...blocks.map(elementOf)],
      },
    ],
  })
  return new Uint8Array(await Packer.toArrayBuffer(file))
}

function elementOf(block: PaperBlock): Paragraph | Table {
  if (block.kind === 'table') return tableOf(block.rows)
  const looks = {
    part: { heading: 'Heading1', pageBreakBefore: true },
    heading: { heading: 'Heading2' },
    paragraph: {},
    item: { bullet: { level: 0 } },
    detail: { indent: { left: 720 } },
  } as const
  return new Paragraph({ text: clean(block.text), ...looks[block.kind] })
}

function tableOf(rows: string[][]) {
  const count = rows[0]?.length ?? 1
  const share = Math.floor(TEXT_WIDTH / (count + 1))
  const cellOf = (text: string, isHead: boolean) =>
    new TableCell({
      children: [
        new Paragraph({
          children: [new TextRun({ text: clean(text), bold: isHead })],
          spacing: { after: 0 },
        }),
      ],
      shading: isHead ? { fill: COLOURS.head } : undefined,
    })
  return new Table({
    width: { size: TEXT_WIDTH, type: 'dxa' },
    columnWidths: Array.from({ length: count }, (_, column) => (column ? share : 2 * share)),
    margins: { left: 80, right: 80, top: 30, bottom: 30 },
    rows: rows.map(
      (cells, row) =>
        new TableRow({
          tableHeader: row === 0 || undefined,
          cantSplit: true,
          children: cells.map((text) => cellOf(text, !row)),
        }),
    ),
  })
}
