import { DOMAINS } from '#core/domains/domains'
import { caseSummariser, type CaseSummary } from '#core/features/authoring/summary'
import { gradingSummariser, type GradingSummary } from '#core/features/grading/summary'
import { visibleCases } from '#core/features/grading/visibility'
import { oncePerCase, type Viewer } from '#core/journal/remembered'
import { countWhere } from '#core/lib/collections'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { freezeOf, frozenKeys, packOf } from '#core/model/edition'
import { sheetCase } from '#core/scoring/score-sheet'
import type { SheetCase } from '#core/scoring/sheet'

/** One case in one member's index: ids, states and scores, and never text. */
export interface IndexRow {
  key: string
  sheet: SheetCase
  authoring: CaseSummary
  grading: GradingSummary
  /** In a frozen edition: the responses and scorings that have come since. */
  later: number
}

/** Makes the sheet of a row anew each time: together they are too large to keep. */
export function sheetMaker(
  benchmark: Benchmark,
  viewer: Viewer,
): (entry: BenchmarkCase) => SheetCase {
  const visible = visibleCases(benchmark, viewer)
  return (entry) => sheetCase(packOf(benchmark, entry), visible(entry))
}

const laterCounts = oncePerCase((benchmark) => (entry) => {
  const freeze = freezeOf(benchmark, entry)
  if (!freeze) return 0
  const work = entry.responses.flatMap((response) => [response, ...response.scorings])
  return countWhere(work, ({ key }) => !frozenKeys(freeze).has(key))
})

/** Makes the rest of a row, which is remembered until its case changes. */
export function summaryMaker(
  benchmark: Benchmark,
  viewer: Viewer,
): (entry: BenchmarkCase) => Omit<IndexRow, 'sheet'> {
  const authoring = caseSummariser(benchmark, viewer, DOMAINS)
  const grading = gradingSummariser(benchmark, viewer)
  const later = laterCounts(benchmark, viewer)
  return (entry) => ({
    key: entry.key,
    authoring: authoring(entry),
    grading: grading(entry),
    later: later(entry),
  })
}
