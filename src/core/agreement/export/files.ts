import { writeCsv, type CsvDialect } from '#core/formats/csv'
import type { OutputFiles } from '#core/formats/files'
import type { Language } from '#core/text/message'
import type { Report } from '../report'
import { composeReport } from '../view/compose'
import type { ReportFormat } from './formats'
import { reportHtml } from './html'
import { reportJson } from './json'
import { disagreementsTable, statisticsTable, type ExportTable } from './tables'

const DECIMALS = 12

/** A value that rounds to zero is written without its sign. */
const fixed = (value: number) => value.toFixed(DECIMALS).replace(/^-(?=[0.]+$)/, '')

/** None of them holds the time of writing, so the same input and seed give the same bytes. */
export async function reportFiles(
  report: Report,
  language: Language,
  formats: readonly ReportFormat[],
  dialect?: CsvDialect,
): Promise<OutputFiles> {
  const composed = composeReport(report, language)
  const files: OutputFiles = new Map()
  if (formats.includes('html')) files.set('report.html', reportHtml(composed))
  if (formats.includes('json')) files.set('report.json', reportJson(report, language))
  if (formats.includes('csv')) {
    const csvOf = ({ columns, rows }: ExportTable) =>
      writeCsv(columns, rows, { dialect, decimals: ['value', 'ci_low', 'ci_high'] })
    files.set('statistics.csv', csvOf(statisticsTable(report, language, fixed)))
    files.set('disagreements.csv', csvOf(disagreementsTable(report)))
  }
  if (formats.includes('xlsx')) {
    const { reportXlsx } = await import('./xlsx')
    files.set('report.xlsx', await reportXlsx(report, composed))
  }
  if (formats.includes('pdf')) {
    const { reportPdf } = await import('./pdf')
    files.set('report.pdf', await reportPdf(composed))
  }
  return files
}
