import { caseSummariser, type CaseSummary } from '#core/authoring/summary'
import type { Benchmark } from '#core/benchmark/benchmark'
import type { BenchmarkCase } from '#core/benchmark/benchmark.schema'
import { sheetCase } from '#core/benchmark/score-sheet'
import { gradingSummariser, type GradingSummary } from '#core/review/summary'
import { visibleCases } from '#core/review/visibility'
import type { SheetCase } from '#core/scoring/sheet'
import { oncePerCase, type Viewer } from './remembered'

/** One case in one member's index: ids, states and scores, and never text. */
export interface IndexRow {
  key: string
  sheet: SheetCase
  authoring: CaseSummary
  grading: GradingSummary
}

const visibleSheets = oncePerCase((benchmark, viewer) => {
  const visible = visibleCases(benchmark, viewer)
  return (entry) => sheetCase(benchmark.pack, visible(entry))
})

/** Makes rows. The parts of a case that has not changed are the same objects as last time. */
export function indexRowMaker(
  benchmark: Benchmark,
  viewer: Viewer,
): (entry: BenchmarkCase) => IndexRow {
  const sheet = visibleSheets(benchmark, viewer)
  const authoring = caseSummariser(benchmark, viewer)
  const grading = gradingSummariser(benchmark, viewer)
  return (entry) => ({
    key: entry.key,
    sheet: sheet(entry),
    authoring: authoring(entry),
    grading: grading(entry),
  })
}
