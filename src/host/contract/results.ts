import type { EffortLevel } from '#core/features/results/effort'
import type { Failures } from '#core/features/results/failures'
import type { FixedMargin } from '#core/features/results/margin'
import type { CsvDialect } from '#core/lib/formats/csv'
import type { RubricPack } from '#core/model/pack.schema'

/** What the results need beyond the index: it has words, so only the Host holds it. */
export interface ResultDetails {
  failures: Failures
  ladders: { model: string; levels: EffortLevel[] }[]
  margins: FixedMargin[]
  /** Calls that gave no answer, by subject. */
  failedCalls: Record<string, number>
}

export interface ResultsApi {
  /** By version, the rubric of each frozen edition that today's would score differently. */
  frozenRubrics(): Promise<Record<string, RubricPack>>
  details(version: string): Promise<ResultDetails>
  fixMargin(version: string, margin: number): Promise<void>
  /** Writes the tables of `osmark score` into a new folder, and returns its path. */
  exportTables(version: string, folder: string, dialect?: CsvDialect): Promise<string>
}
