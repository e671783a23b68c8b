import { say } from '#core/lib/text/message'
import type { Block, Cell, ReportDocument, Summary } from '../view/document'
import { words } from '../words.phrases'
import { Flow } from './pdf-flow'
import { newPen, PAGE } from './pdf-pen'

const BODY = { size: 10 }
const NOTE = { size: 8, tone: 'muted' } as const

const inLine = ({ text, detail }: Cell) => (detail ? `${text}: ${detail}` : text)

export async function reportPdf(report: ReportDocument): Promise<Uint8Array> {
  const { title, scope, summary, sections, language } = report
  const pen = await newPen()
  pen.pdf.setTitle(title)
  pen.pdf.setLanguage(language)
  const flow = new Flow(pen)
  flow.paragraph(title, { size: 20, bold: true })
  flow.paragraph(scope, { ...BODY, tone: 'muted' })
  setSummary(flow, summary)
  for (const section of sections) {
    flow.keep(260)
    flow.space(20)
    flow.paragraph(section.title, { size: 15, bold: true })
    for (const block of section.blocks) setBlock(flow, block)
  }

  const pages = pen.pdf.getPages()
  const footer = [scope, ...summary.labels.map(({ text }) => text)].join(' · ')
  for (const [at, page] of pages.entries()) {
    const number = say(words.page, language, { page: at + 1, pages: pages.length })
    pen.write(page, footer, PAGE.margin, PAGE.height - 20, NOTE)
    pen.write(page, number, PAGE.width - PAGE.margin, PAGE.height - 20, { ...NOTE, anchor: 'end' })
  }
  return pen.pdf.save()
}

function setSummary(flow: Flow, { question, answer, tone, reasons, tiles, labels }: Summary) {
  flow.space(16)
  flow.paragraph(question, { size: 12, tone: 'muted' })
  flow.paragraph(answer, { size: 16, bold: true, tone })
  for (const { text } of reasons) flow.paragraph(text, { size: 11 }, '•')
  flow.space(8)
  const columns = tiles.map(({ name }) => ({ title: name }))
  if (tiles.length)
    flow.table({ kind: 'table', columns, rows: [tiles.map(({ figure }) => figure)], notes: [] })
  for (const label of labels) flow.paragraph(inLine(label), { ...BODY, tone: 'muted' })
}

function setBlock(flow: Flow, block: Block): void {
  switch (block.kind) {
    case 'heading':
      flow.keep(120)
      flow.space(10)
      return flow.paragraph(block.text, { size: 11, bold: true })
    case 'text':
    case 'note':
      return flow.paragraph(block.text, block.kind === 'text' ? BODY : NOTE)
    case 'list':
      return block.items.forEach(({ text, tone }) => flow.paragraph(text, { ...BODY, tone }, '•'))
    case 'terms':
      setBlock(flow, { kind: 'heading', text: block.title })
      return block.terms.forEach((term) => flow.paragraph(inLine(term), NOTE))
    case 'pictures':
      return flow.pictures(block.pictures)
    case 'table':
      flow.keep(80)
      flow.space(6)
      if (block.title) flow.paragraph(block.title, { size: 9, bold: true })
      flow.table(block)
      return block.notes.forEach((note) => flow.paragraph(note, NOTE))
  }
}
