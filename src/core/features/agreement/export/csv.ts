import { writeCsv, type CsvDialect } from '#core/lib/formats/csv'
import type { Language } from '#core/lib/text/message'
import type { Report } from '../report'
import type { Study } from '../study/study'
import { disagreementsTable, statisticsTable } from './tables'

const DECIMALS = 12

/** A value that rounds to zero is written without its sign. */
function fixed(value: number) {
  const text = value.toFixed(DECIMALS)
  return value < 0 && Number(text) === 0 ? text.slice(1) : text
}

export function statisticsCsv(report: Report, language: Language, dialect?: CsvDialect): string {
  const { columns, rows } = statisticsTable(report, language, fixed)
  return writeCsv(columns, rows, { dialect, decimals: ['value', 'ci_low', 'ci_high'] })
}

export function disagreementsCsv(study: Study, dialect?: CsvDialect): string {
  const { columns, rows } = disagreementsTable(study)
  return writeCsv(columns, rows, { dialect })
}
