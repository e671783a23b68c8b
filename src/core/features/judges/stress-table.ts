import { writeCsv, type CsvDialect } from '#core/lib/formats/csv'
import type { ModelRun } from '#core/model/run.schema'
import type { StressRow } from './stress-report'

const COLUMNS = [
  'judge',
  'evidence',
  'twin',
  'measure',
  'n',
  'errors',
  'value',
  'ci_low',
  'ci_high',
  'method',
] as const

export function stressTable({ who }: ModelRun, rows: StressRow[], dialect?: CsvDialect): string {
  const lines = rows.flatMap(({ twin, responses, errors, changed, beyondNoise, missed }) =>
    Object.entries({
      verdict_changed: changed,
      beyond_repeat_noise: beyondNoise,
      missed_critical: missed,
    })
      .filter(([measure, share]) => share || measure === 'verdict_changed')
      .map(([measure, share]) => ({
        judge: who,
        evidence: 'synthetic',
        twin,
        measure,
        n: missed && share === missed ? missed.of : responses,
        errors,
        value: share?.value.toFixed(6),
        ci_low: share?.interval?.low.toFixed(6),
        ci_high: share?.interval?.high.toFixed(6),
        method: share?.interval?.method,
      })),
  )
  return writeCsv(COLUMNS, lines, { dialect, decimals: ['value', 'ci_low', 'ci_high'] })
}
