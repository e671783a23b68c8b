import type { CsvDialect } from '#core/lib/formats/csv'
import type { OutputFiles } from '#core/lib/formats/files'
import type { Language } from '#core/lib/text/message'
import type { Report } from '../report'
import { composeReport } from '../view/compose'
import { composeMinutes } from '../view/minutes'
import { disagreementsCsv, statisticsCsv } from './csv'
import type { ReportFormat } from './formats'
import { reportHtml } from './html'
import { reportJson } from './json'

/**
 * None of them holds the time of writing, so the same input and seed give the same bytes.
 * `disagreements` gives that table, where another thread is making it.
 */
export async function reportFiles(
  report: Report,
  language: Language,
  formats: readonly ReportFormat[],
  dialect?: CsvDialect,
  disagreements?: () => Promise<Uint8Array>,
): Promise<OutputFiles> {
  const composed = composeReport(report, language)
  const files: OutputFiles = new Map()
  if (formats.includes('html')) files.set('report.html', reportHtml(composed))
  if (formats.includes('json')) files.set('report.json', reportJson(report, language))
  if (formats.includes('csv')) {
    files.set('statistics.csv', statisticsCsv(report, language, dialect))
    files.set(
      'disagreements.csv',
      (await disagreements?.()) ?? disagreementsCsv(report.study, dialect),
    )
  }
  if (formats.includes('xlsx')) {
    const { reportXlsx } = await import('./xlsx')
    files.set('report.xlsx', await reportXlsx(report, composed))
  }
  if (formats.includes('pdf')) {
    const { reportPdf } = await import('./pdf')
    files.set('report.pdf', await reportPdf(composeMinutes(report, language), 'portrait'))
    files.set('annex.pdf', await reportPdf(composed, 'landscape'))
  }
  return files
}
