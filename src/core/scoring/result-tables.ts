import { countWhere } from '#core/lib/collections'
import { writeColumns, type Columns, type CsvDialect } from '#core/lib/formats/csv'
import { compareText } from '#core/lib/text/fold'
import type { Verdict } from '#core/model/verdict'
import { caveatsOn, whyProvisional } from './caveats'
import { heldOutResults, type HeldOutResult } from './held-out'
import { leaderboard, type Standing } from './leaderboard'
import type { ScoredRun } from './runs'
import type { ScoreSheet } from './sheet'

/** A table gets these after its own only where a row needs one, so the usual one stays as it is. */
export const EXTRA_COLUMNS = ['subject_version', 'caveats'] as const

interface Table<Row> {
  columns: Columns<Row>
  /** Some of `EXTRA_COLUMNS`, in their order. */
  extra: Columns<Row>
}

type Run = ScoredRun & Pick<Standing, 'coverage'>
type InFamily = Standing['families'][number] & { standing: Standing; runs: ScoredRun[] }

/** The columns that `decimal` writes. */
const DECIMALS = [
  'confidence_unit',
  'correctness',
  'pass_rate',
  'mean_clipped_score',
  'brier',
  'ece',
  'alpha',
  'q_final',
  'pass_rate_family',
  'mean_clipped_score_family',
  'q_public',
  'q_held_out',
  'gap',
]

const PER_RUN: Table<Run> = {
  columns: {
    subject_id: ({ response }) => response.subject,
    subject_version: ({ response }) => response.subjectVersion,
    case_id: (run) => run.case.id,
    family: (run) => run.case.family,
    run_id: ({ response }) => response.run,
    reviewer_id: ({ rater }) => rater,
    scoring_timestamp_utc: ({ at }) => at,
    rubric_floor: (run) => run.case.bounds.floor,
    rubric_ceiling: (run) => run.case.bounds.ceiling,
    raw_score: ({ outcome }) => outcome.raw,
    clipped_score: ({ outcome }) => outcome.clipped,
    has_critical_fail: ({ outcome }) => (outcome.critical ? 'True' : 'False'),
    has_recoverable_fail: ({ outcome }) => (outcome.recoverable ? 'True' : 'False'),
    classification: ({ outcome }) => outcome.verdict,
    reported_confidence: ({ response }) => response.confidence,
    confidence_unit: ({ response }) => decimal(response.confidence / 100),
    correctness: ({ correctness }) => decimal(correctness),
  },
  extra: { caveats: (run) => whyProvisional({ coverage: run.coverage, ...doubtsIn([run]) }, 'en') },
}

const COUNTS: Columns<{ runs: ScoredRun[] }> = {
  n_runs: ({ runs }) => runs.length,
  n_pass: ({ runs }) => countOf(runs, 'Pass'),
  n_conditional: ({ runs }) => countOf(runs, 'Conditional'),
  n_fail: ({ runs }) => countOf(runs, 'Fail'),
}

const PER_SUBJECT: Table<Standing & { alpha: number }> = {
  columns: {
    subject_id: ({ subject }) => subject,
    subject_version: ({ subjectVersion }) => subjectVersion,
    ...COUNTS,
    n_critical_fails: ({ criticalFails }) => criticalFails,
    n_recoverable_fails: ({ runs }) => countWhere(runs, ({ outcome }) => outcome.recoverable),
    pass_rate: ({ figures }) => decimal(figures?.passRate),
    mean_clipped_score: ({ figures }) => decimal(figures?.meanClipped),
    brier: ({ figures }) => decimal(figures?.brier),
    ece: ({ figures }) => decimal(figures?.ece),
    alpha: ({ alpha }) => decimal(alpha),
    q_final: ({ figures }) => decimal(figures?.q),
    leaderboard_status: ({ status }) => status,
  },
  extra: { caveats: (standing) => caveatsOf(standing) },
}

const PER_FAMILY: Table<InFamily> = {
  columns: {
    subject_id: ({ standing }) => standing.subject,
    family: ({ family }) => family,
    ...COUNTS,
    pass_rate_family: ({ tally }) => decimal(tally?.passRate),
    mean_clipped_score_family: ({ tally }) => decimal(tally?.meanClipped),
  },
  extra: {
    subject_version: ({ standing: row }) => (row.name === row.subject ? '' : row.subjectVersion),
    caveats: ({ coverage, runs }) =>
      caveatsOf({ coverage, scored: runs.length, ...doubtsIn(runs) }),
  },
}

const HELD_OUT: Table<HeldOutResult> = {
  columns: {
    subject_id: ({ heldOut }) => heldOut.subject,
    subject_version: ({ heldOut }) => heldOut.subjectVersion,
    n_cases: ({ heldOut }) => heldOut.coverage.cases,
    n_critical_fails: ({ heldOut }) => heldOut.criticalFails,
    q_public: ({ inPublic }) => decimal(inPublic?.figures?.q),
    q_held_out: ({ heldOut }) => decimal(heldOut.figures?.q),
    gap: ({ gap }) => decimal(gap),
  },
  extra: { caveats: ({ heldOut }) => caveatsOf(heldOut) },
}

function tableOf<Row>({ columns, extra }: Table<Row>, rows: Row[], dialect?: CsvDialect) {
  const needed = Object.entries(extra).filter(([, cellOf]) => rows.some((row) => cellOf(row)))
  const all = { ...columns, ...Object.fromEntries(needed) }
  return writeColumns(all, rows, { dialect, decimals: DECIMALS })
}

const inIdOrder = (a: Standing, b: Standing) =>
  compareText(a.subject, b.subject) || compareText(a.subjectVersion, b.subjectVersion)

const caveatsOf = (row: Parameters<typeof caveatsOn>[0]) => caveatsOn(row, 'en').join('. ')

const countOf = (runs: ScoredRun[], verdict: Verdict) =>
  countWhere(runs, ({ outcome }) => outcome.verdict === verdict)

const doubtsIn = (runs: ScoredRun[]) => ({
  provisional: countWhere(runs, (run) => run.provisional),
  stale: countWhere(runs, (run) => run.stale),
  unscored: 0,
})

/** The three results tables of one version, by file name, spelled as the committee's scripts do. */
export function resultTables(
  sheet: ScoreSheet,
  dialect?: CsvDialect,
  ranked = leaderboard(sheet),
): Map<string, string> {
  const standings = ranked.toSorted(inIdOrder).map((row) => ({ ...row, alpha: sheet.pack.alpha }))
  return new Map([
    ['per_run.csv', tableOf(PER_RUN, standings.flatMap(runsOf), dialect)],
    ['metrics_per_subject.csv', tableOf(PER_SUBJECT, standings, dialect)],
    ['metrics_per_family.csv', tableOf(PER_FAMILY, standings.flatMap(familiesOf), dialect)],
  ])
}

/** Two private tables, where any held-out case has been scored. */
export function heldOutTables(
  sheet: ScoreSheet,
  dialect?: CsvDialect,
  ranked = leaderboard(sheet),
): Map<string, string> {
  const results = heldOutResults(sheet, ranked).sort((a, b) => inIdOrder(a.heldOut, b.heldOut))
  if (results.length === 0) return new Map()
  const runs = results.flatMap(({ heldOut }) => runsOf(heldOut))
  return new Map([
    ['held_out_per_run.csv', tableOf(PER_RUN, runs, dialect)],
    ['held_out_per_subject.csv', tableOf(HELD_OUT, results, dialect)],
  ])
}

function runsOf({ runs, coverage }: Standing): Run[] {
  return runs
    .map((run) => ({ ...run, coverage }))
    .sort(
      (a, b) => compareText(a.case.id, b.case.id) || compareText(a.response.run, b.response.run),
    )
}

function familiesOf(standing: Standing): InFamily[] {
  const runsIn = (family: string) => standing.runs.filter((run) => run.case.family === family)
  return standing.families
    .map((row) => ({ ...row, standing, runs: runsIn(row.family) }))
    .sort((a, b) => compareText(a.family, b.family))
}

/** Python's `str(round(value, 4))`: an exact half goes to the even digit, and 1 is `1.0`. */
export function decimal(value?: number): string {
  if (value === undefined) return ''
  // Only odd multiples of 1/32 are exact halves at the fifth decimal; toFixed would round them up.
  const isHalf = Math.abs(value * 32) % 2 === 1
  const rounded = isHalf ? (2 * Math.round(value * 5000)) / 10_000 : Number(value.toFixed(4))
  return Number.isInteger(rounded) ? rounded.toFixed(1) : String(rounded)
}
