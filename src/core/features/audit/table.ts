import { writeColumns, type Columns, type CsvDialect } from '#core/lib/formats/csv'
import { whyProvisional } from '#core/scoring/caveats'
import { decimal } from '#core/scoring/result-tables'
import type { Row } from './rows'

const COLUMNS: Columns<Row> = {
  subject_id: ({ subject }) => subject,
  subject_version: ({ subjectVersion }) => subjectVersion,
  scored_by: ({ scoredBy }) => scoredBy,
  status: ({ status }) => status,
  n_cases: ({ coverage }) => coverage.cases,
  n_human: ({ humanCases }) => humanCases,
  q: ({ q }) => decimal(q),
  q_low: ({ interval }) => decimal(interval?.low),
  q_high: ({ interval }) => decimal(interval?.high),
  rank: ({ rank }) => rank,
}

export function leaderboardTable(rows: Row[], dialect?: CsvDialect): [name: string, text: string] {
  const caveats = (row: Row) => whyProvisional(row, 'en')
  const columns = { ...COLUMNS, ...(rows.some(caveats) && { caveats }) }
  return [
    'leaderboard.csv',
    writeColumns(columns, rows, { dialect, decimals: ['q', 'q_low', 'q_high'] }),
  ]
}
