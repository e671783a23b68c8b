import pdfMake from 'pdfmake/build/pdfmake'
import type { Content } from 'pdfmake/interfaces'
import { lettered, loadLettersOf } from '#core/features/agreement/export/pdf-letters'
import { PAPER_COLOURS as COLOURS, type Paper, type PaperBlock } from './paper'

export async function paperPdf({ title, language, warning, blocks }: Paper): Promise<Uint8Array> {
  await loadLettersOf(JSON.stringify(blocks))
  const pdf = pdfMake.createPdf({
    info: { title, creator: 'Osmark' },
    language,
    pageSize: 'A4',
    pageMargins: [56, 60, 56, 56],
    defaultStyle: { fontSize: 10, lineHeight: 1.15 },
    header: warning
      ? { text: warning, bold: true, color: `#${COLOURS.private}`, margin: [56, 28, 56, 0] }
      : undefined,
    footer: (page, pages) => ({
      text: `${title} · ${page}/${pages}`,
      fontSize: 8,
      margin: [56, 20],
    }),
    content: [{ text: title, fontSize: 20, bold: true }, ...lettered(blocks.map(contentOf))],
    pageBreakBefore: ({ headlineLevel, startPosition }) =>
      !!headlineLevel && startPosition.verticalRatio > 0.92,
  })
  return pdf.getBuffer()
}

function contentOf(block: PaperBlock): Content {
  if (block.kind === 'table') {
    const body = block.rows.map((cells, row) =>
      cells.map((text) => ({ text, bold: !row, fillColor: row ? undefined : `#${COLOURS.head}` })),
    )
    const widths = (body[0] ?? []).map((_, column) => (column ? 'auto' : '*'))
    const line = () => `#${COLOURS.line}`
    return {
      table: { body, widths, headerRows: 1, dontBreakRows: true },
      layout: { hLineColor: line, vLineColor: line, hLineWidth: () => 0.5, vLineWidth: () => 0.5 },
      fontSize: widths.length > 6 ? 7 : 9,
      margin: [0, 2, 0, 6],
    }
  }
  const { text } = block
  const styles: Record<typeof block.kind, Content> = {
    part: { text, fontSize: 16, bold: true, color: `#${COLOURS.private}`, pageBreak: 'before' },
    heading: { text, fontSize: 12, bold: true, margin: [0, 12, 0, 4], headlineLevel: 1 },
    paragraph: { text, marginBottom: 4 },
    item: { ul: [{ text }], marginBottom: 2 },
    detail: { text, margin: [11, 0, 0, 2] },
  }
  return styles[block.kind]
}
