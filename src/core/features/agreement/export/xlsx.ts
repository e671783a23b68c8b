import writeWorkbook, { type Feature, type Sheet } from 'write-excel-file/universal'
import { unzipFiles, zipFiles } from '#core/lib/formats/files'
import { decodeText } from '#core/lib/text/decode'
import { say } from '#core/lib/text/message'
import { planPhrases } from '../conclusion.phrases'
import type { Report } from '../report'
import type { ReportDocument } from '../view/document'
import { words } from '../words.phrases'
import { disagreementsTable, statisticsTable, type ExportTable } from './tables'

const PLACEHOLDER = '<aside/>'

const bold = (value: string) => ({ value, fontWeight: 'bold' as const })

/** The conclusion with its thresholds, every statistic, and every disagreement, a sheet each. */
export async function reportXlsx(report: Report, view: ReportDocument): Promise<Uint8Array> {
  const { language } = view
  const sheets: Sheet<Blob>[] = [
    { sheet: say(planPhrases.section, language), ...conclusionSheet(view) },
    {
      sheet: say(words.statisticsSheet, language),
      ...tableSheet(statisticsTable(report, language, (value) => value)),
    },
    {
      sheet: say(words.disagreementsSheet, language),
      ...tableSheet(disagreementsTable(report.study)),
    },
  ]
  return zipWorkbook(sheets)
}

/**
 * The library zips with today's date, and hands large parts to workers that the page forbids.
 * So the cells and their strings are set aside before it zips, and all is zipped again here.
 */
async function zipWorkbook(sheets: Sheet<Blob>[]) {
  const paths = [
    'xl/sharedStrings.xml',
    ...sheets.map((_, at) => `xl/worksheets/sheet${at + 1}.xml`),
  ]
  const aside = new Map<string, string>()
  const setAside = (path: string, xml: string) =>
    xml.replace(/<sheetData>.*<\/sheetData>|<si>.*<\/si>/s, (bulk) => {
      aside.set(path, bulk)
      return PLACEHOLDER
    })
  const feature: Feature<Blob> = {
    files: {
      write: {
        files: (_, { read }) =>
          Object.fromEntries(paths.map((path) => [path, setAside(path, String(read(path)))])),
      },
    },
  }
  const shell = await writeWorkbook(sheets, { features: [feature] }).toBlob()
  const parts = unzipFiles(new Uint8Array(await shell.arrayBuffer()), 'report.xlsx')
  const whole = [...parts].map(([path, bytes]) => {
    return [path, decodeText(bytes).replace(PLACEHOLDER, () => aside.get(path) ?? '')] as const
  })
  return zipFiles(new Map(whole))
}

function tableSheet({ columns, rows }: ExportTable) {
  return {
    data: [columns.map(bold), ...Array.from(rows, (row) => row.map((cell) => cell ?? null))],
    columns: columns.map(({ length }) => ({ width: Math.max(16, length + 2) })),
    stickyRowsCount: 1,
  }
}

function conclusionSheet({ title, scope, summary, sections }: ReportDocument) {
  const blocks = (sections[0]?.blocks ?? []).flatMap((block) => {
    if (block.kind !== 'table') return 'text' in block ? [[block.text]] : []
    const rows = block.rows.map((cells) =>
      cells.map(({ text, detail }) => (detail ? `${text} (${detail})` : text)),
    )
    return [
      [],
      block.columns.map(({ title }) => bold(title)),
      ...rows,
      ...block.notes.map((note) => [note]),
      [],
    ]
  })
  const data = [
    [bold(title)],
    [scope],
    [],
    [summary.question],
    [bold(summary.answer)],
    ...summary.reasons.map(({ text }) => [text]),
    ...summary.labels.map(({ text, detail }) => [`${text}: ${detail}`]),
    [],
    ...blocks,
  ]
  return { data, columns: [44, 16, 32, 28].map((width) => ({ width })) }
}
