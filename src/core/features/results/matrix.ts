import { groupBy } from '#core/lib/collections'
import { maxTotal } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import type { Outcome, Verdict } from '#core/model/verdict'
import type { Standing } from '#core/scoring/leaderboard'
import type { ScoredRun } from '#core/scoring/runs'

const MOST_BARS = 21
const CELLS_A_PAGE = 420
const ROWS_A_PAGE = { least: 6, most: 100 }

/** What is absent is not filtered on. `bar` is a position in the distribution. */
export interface MatrixFilters {
  family?: string
  caseType?: string
  subject?: string
  bar?: number
}

export interface ScoreBar {
  from: number
  to: number
  /** A subject's repeated runs of a case count as one between them. */
  counts: Record<Verdict, number>
}

/** Every subject's result on every case, a page at a time, under the distribution of them all. */
export interface CaseMatrix {
  /** They ignore `bar`, since they are what it is picked from. */
  bars: ScoreBar[]
  columns: string[]
  rows: { id: string; cells: Pick<Outcome, 'verdict' | 'critical' | 'clipped'>[][] }[]
  total: number
  pageSize: number
}

export function caseMatrix(
  pack: RubricPack,
  standings: Standing[],
  { family, caseType, subject, bar }: MatrixFilters,
  from = 0,
): CaseMatrix {
  const fits = (wanted: string | undefined, value?: string) => !wanted || wanted === value
  const columns = standings.flatMap(({ name, runs }) => {
    const isWanted = (run: ScoredRun) =>
      fits(family, run.case.family) && fits(caseType, run.case.caseType)
    return fits(subject, name) ? { name, runs: runs.filter(isWanted) } : []
  })

  const max = maxTotal(pack)
  const step = Math.ceil((max + 1) / MOST_BARS)
  const bars = Array.from({ length: Math.floor(max / step) + 1 }, (_, at) => ({
    from: at * step,
    to: Math.min(max, (at + 1) * step - 1),
    counts: { Pass: 0, Conditional: 0, Fail: 0 },
  }))
  const barOf = ({ outcome }: ScoredRun) => Math.floor(outcome.clipped / step)
  for (const run of columns.flatMap(({ runs }) => runs)) {
    const counts = bars[barOf(run)]?.counts
    if (counts) counts[run.outcome.verdict] += run.weight
  }

  const isPicked = (run: ScoredRun) => bar === undefined || bar === barOf(run)
  const byCase = columns.map(({ runs }) => groupBy(runs.filter(isPicked), (run) => run.case.id))
  const ids = [...new Set(byCase.flatMap((column) => [...column.keys()]))].sort()
  const fitting = Math.floor(CELLS_A_PAGE / columns.length)
  const pageSize = Math.min(ROWS_A_PAGE.most, Math.max(ROWS_A_PAGE.least, fitting))
  const rows = ids.slice(from, from + pageSize).map((id) => ({
    id,
    cells: byCase.map((column) => column.get(id)?.map(({ outcome }) => outcome) ?? []),
  }))
  return { bars, columns: columns.map(({ name }) => name), rows, total: ids.length, pageSize }
}
