import { unzipSync, zipSync } from 'fflate'
import { writeXlsx, type WriteSheet } from 'hucre/xlsx'
import { say } from '#core/lib/text/message'
import { planPhrases } from '../checks.phrases'
import type { Report } from '../report'
import type { ReportDocument } from '../view/document'
import { words } from '../words.phrases'
import { disagreementsTable, statisticsTable, type ExportTable } from './tables'
import { worded } from './worded'

type Sheet = Omit<WriteSheet, 'name'>

/** The conclusion with its thresholds, every statistic, and every disagreement, a sheet each. */
export async function reportXlsx(report: Report, view: ReportDocument): Promise<Uint8Array> {
  const { language } = view
  // In English the tables keep the CSV files' codes, which are English words, and which scripts read.
  const sheetOf = (table: ExportTable) =>
    tableSheet(language === 'en' ? table : worded(table, report.study, language))
  const sheets = [
    { name: say(planPhrases.section, language), ...conclusionSheet(view) },
    {
      name: say(words.statisticsSheet, language),
      ...sheetOf(statisticsTable(report, language, (value) => value)),
    },
    {
      name: say(words.disagreementsSheet, language),
      ...sheetOf(disagreementsTable(report.study)),
    },
  ]
  // The same report gives the same bytes: one date, and not the deflater of Node or of the browser.
  const workbook = await writeXlsx({ sheets, properties: { modified: new Date('2000-01-01') } })
  return zipSync(unzipSync(workbook), { mtime: new Date(2000, 0, 1) })
}

/** Rows of text, with those that are in `titles` in bold. */
function titled(rows: NonNullable<Sheet['rows']>, titles: unknown[]): Sheet {
  const places = titles.map((title) => rows.findIndex((row) => row === title))
  const cells = places.flatMap((at) => rows[at]?.map((_, column) => `${at},${column}`) ?? [])
  return { rows, cells: new Map(cells.map((cell) => [cell, { style: { font: { bold: true } } }])) }
}

function tableSheet({ columns, rows }: ExportTable): Sheet {
  const body = Array.from(rows, (row) => row.map((cell) => (cell === '' ? null : (cell ?? null))))
  return {
    ...titled([columns, ...body], [columns]),
    columns: columns.map(({ length }) => ({ width: Math.max(16, length + 2) })),
    freezePane: { rows: 1 },
  }
}

function conclusionSheet({ title, scope, summary, sections }: ReportDocument): Sheet {
  const titles: string[][] = []
  const bold = (row: string[]) => {
    titles.push(row)
    return row
  }
  const blocks = (sections[0]?.blocks ?? []).flatMap((block) => {
    if (block.kind !== 'table') return 'text' in block ? [[block.text]] : []
    const rows = block.rows.map((cells) =>
      cells.map(({ text, detail }) => (detail ? `${text} (${detail})` : text)),
    )
    const head = bold(block.columns.map(({ title }) => title))
    return [
      [],
      ...(block.title ? [bold([block.title])] : []),
      head,
      ...rows,
      ...block.notes.map((note) => [note]),
      [],
    ]
  })
  const rows = [
    bold([title]),
    [scope],
    [],
    [summary.question],
    bold([summary.answer]),
    ...summary.reasons.map(({ text }) => [text]),
    ...summary.labels.map(({ text, detail }) => [`${text}: ${detail}`]),
    [],
    ...blocks,
  ]
  return { ...titled(rows, titles), columns: [44, 24, 20, 24, 32, 16].map((width) => ({ width })) }
}
