import { atLine, Unreadable } from '#core/lib/formats/structured'
import { readCells, rowsUnderHeader } from '#core/lib/formats/table'
import { sameContent } from '#core/lib/text/fingerprint'
import { foldToKey } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import { readDecimal } from '#core/lib/text/numbers'
import type { Benchmark } from '#core/model/benchmark'
import { benchmarkPhrases as phrases } from '#core/model/benchmark.phrases'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { normalCaseId } from '#core/model/case-file'
import { latestPack, packOf } from '#core/model/edition'
import { maxTotal } from '#core/model/pack'
import { EXTRA_COLUMNS } from '#core/scoring/result-tables'
import type { PlacedFile } from './sources'
import { spellingOf } from './vocabulary'

const NEEDED = ['case_id', 'rubric_floor', 'rubric_ceiling']

/** Gives each case without a gold the floor and ceiling of `per_run.csv`. Returns how many changed. */
export function takePublishedBounds(benchmark: Benchmark, file: PlacedFile): number {
  const goldless = benchmark.cases.filter((entry) => !entry.gold)
  if (goldless.length === 0) return 0
  const { synonyms } = spellingOf(latestPack(benchmark)).vocabulary
  const rows = rowsUnderHeader(readCells(file.text()), NEEDED, synonyms)
  if (!rows) throw new Unreadable(message(phrases.noColumns, { columns: NEEDED.join(', ') }))

  const found = new Map<BenchmarkCase, { floor: number; ceiling: number }>()
  for (const { line, cells } of rows) {
    const entry = caseOfRow(benchmark, cells)
    if (!entry || entry.gold) continue
    const bounds = {
      floor: readDecimal(cells.rubric_floor),
      ceiling: readDecimal(cells.rubric_ceiling),
    }
    const max = maxTotal(packOf(benchmark, entry))
    if (!(bounds.floor >= 0 && bounds.floor <= bounds.ceiling && bounds.ceiling <= max))
      throw new Unreadable(message(phrases.badBounds, { max }), atLine(line))
    if (!sameContent(found.get(entry) ?? bounds, bounds))
      throw new Unreadable(message(phrases.twoBounds, { id: entry.document.case_id }), atLine(line))
    found.set(entry, bounds)
  }
  const changed = [...found].filter(
    ([entry, bounds]) => !sameContent(entry.publishedBounds, bounds),
  )
  for (const [entry, bounds] of changed) entry.publishedBounds = bounds
  return changed.length
}

// The table has no version column: where a case id recurs, the run tells which one is meant.
function caseOfRow({ cases }: Benchmark, cells: Record<string, string>) {
  const id = normalCaseId(cells.case_id ?? '')
  const named = cases.filter((entry) => entry.document.case_id === id)
  if (named.length < 2) return named[0]
  return named.findLast(({ responses }) =>
    responses.some(
      ({ provenance: run }) =>
        run && run.run_id === cells.run_id && run.subject_id === cells.subject_id,
    ),
  )
}

/** Whether a results file says what the scorings give, however a spreadsheet has re-saved it. */
export function agreesWith(file: PlacedFile, computed: string): boolean {
  const [all = [], ...whole] = readCells(computed).filter((row) => row.some(Boolean))
  // The committee's scripts write none of the columns that we add at the end.
  const width = all.findLastIndex((name) => !EXTRA_COLUMNS.some((extra) => extra === name)) + 1
  const [header, expected] = [all.slice(0, width), whole.map((row) => row.slice(0, width))]
  const rows = rowsUnderHeader(readCells(file.text()), header)
  const normal = (cell = '') =>
    Number.isNaN(readDecimal(cell)) ? foldToKey(cell) : readDecimal(cell)
  const lines = (table: (string | undefined)[][]) =>
    table.map((row) => row.map(normal).join()).sort()
  return sameContent(
    lines(expected),
    rows && lines(rows.map(({ cells }) => header.map((column) => cells[column]))),
  )
}
