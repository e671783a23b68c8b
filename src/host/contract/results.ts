import type { EffortLevel } from '#core/features/results/effort'
import type { Failures } from '#core/features/results/failures'
import type { FixedMargin } from '#core/features/results/margin'
import type { Operation } from '#core/features/results/operational'
import type { CsvDialect } from '#core/lib/formats/csv'
import type { ScoreSheet } from '#core/scoring/sheet'

/** What the results need beyond the index: it has words, so only the Host holds it. */
export interface ResultDetails {
  failures: Failures
  ladders: { model: string; levels: EffortLevel[] }[]
  operations: Operation[]
  margins: FixedMargin[]
  /** Calls that gave no answer, by subject. */
  failedCalls: Record<string, number>
}

export interface ResultsApi {
  /** A frozen edition's sheet, less all that has come since. */
  published(version: string): Promise<ScoreSheet>
  /** Of a frozen edition, these two give what was published unless `withLater`. */
  details(version: string, withLater?: boolean): Promise<ResultDetails>
  fixMargin(version: string, margin: number): Promise<void>
  /** Writes the tables of `osmark score` into a new folder, and returns its path. */
  exportTables(
    version: string,
    folder: string,
    dialect?: CsvDialect,
    withLater?: boolean,
  ): Promise<string>
}
