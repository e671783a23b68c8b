import { caseSummariser, type CaseSummary } from '#core/features/authoring/summary'
import { gradingSummariser, type GradingSummary } from '#core/features/grading/summary'
import { visibleCases } from '#core/features/grading/visibility'
import type { Viewer } from '#core/journal/remembered'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { sheetCase } from '#core/scoring/score-sheet'
import type { SheetCase } from '#core/scoring/sheet'

/** One case in one member's index: ids, states and scores, and never text. */
export interface IndexRow {
  key: string
  sheet: SheetCase
  authoring: CaseSummary
  grading: GradingSummary
}

/** Makes the sheet of a row anew each time: together they are too large to keep. */
export function sheetMaker(
  benchmark: Benchmark,
  viewer: Viewer,
): (entry: BenchmarkCase) => SheetCase {
  const { pack } = benchmark
  const visible = visibleCases(benchmark, viewer)
  return (entry) => sheetCase(pack, visible(entry))
}

/** Makes the rest of a row, which is remembered until its case changes. */
export function summaryMaker(
  benchmark: Benchmark,
  viewer: Viewer,
): (entry: BenchmarkCase) => Omit<IndexRow, 'sheet'> {
  const authoring = caseSummariser(benchmark, viewer)
  const grading = gradingSummariser(benchmark, viewer)
  return (entry) => ({ key: entry.key, authoring: authoring(entry), grading: grading(entry) })
}
