import { countWhere } from '#core/lib/collections'
import { writeCsv, type Cell, type CsvDialect } from '#core/lib/formats/csv'
import { compareText } from '#core/lib/text/fold'
import type { Verdict } from '#core/model/verdict'
import { caveatsOn, whyProvisional } from './caveats'
import { heldOutResults } from './held-out'
import { leaderboard, type Standing } from './leaderboard'
import type { ScoredRun } from './runs'
import type { ScoreSheet } from './sheet'

const PER_RUN = [
  'subject_id',
  'subject_version',
  'case_id',
  'family',
  'run_id',
  'reviewer_id',
  'scoring_timestamp_utc',
  'rubric_floor',
  'rubric_ceiling',
  'raw_score',
  'clipped_score',
  'has_critical_fail',
  'has_recoverable_fail',
  'classification',
  'reported_confidence',
  'confidence_unit',
  'correctness',
] as const
const COUNTS = ['n_runs', 'n_pass', 'n_conditional', 'n_fail'] as const
const PER_SUBJECT = [
  'subject_id',
  'subject_version',
  ...COUNTS,
  'n_critical_fails',
  'n_recoverable_fails',
  'pass_rate',
  'mean_clipped_score',
  'brier',
  'ece',
  'alpha',
  'q_final',
  'leaderboard_status',
] as const
const PER_FAMILY = [
  'subject_id',
  'family',
  ...COUNTS,
  'pass_rate_family',
  'mean_clipped_score_family',
] as const

const HELD_OUT = [
  'subject_id',
  'subject_version',
  'n_cases',
  'n_critical_fails',
  'q_public',
  'q_held_out',
  'gap',
] as const

/** A table gets these after its own only where a row needs one, so the usual one stays as it is. */
export const EXTRA_COLUMNS = ['subject_version', 'caveats'] as const

/** The columns that `decimal` writes. */
const DECIMALS = new Set([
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
])

type Row<Columns extends readonly string[]> = Record<Columns[number], Cell> &
  Partial<Record<(typeof EXTRA_COLUMNS)[number], Cell>>

function tableOf<Column extends string>(
  own: readonly Column[],
  rows: Row<Column[]>[],
  dialect?: CsvDialect,
) {
  const extra = EXTRA_COLUMNS.filter((name) => rows.some((row) => row[name]))
  const columns = [...new Set([...own, ...extra])]
  const decimals = columns.filter((name) => DECIMALS.has(name))
  return writeCsv(columns, rows as Record<string, Cell>[], { dialect, decimals })
}

const inIdOrder = (a: Standing, b: Standing) =>
  compareText(a.subject, b.subject) || compareText(a.subjectVersion, b.subjectVersion)

const caveatsOf = (row: Parameters<typeof caveatsOn>[0]) => caveatsOn(row, 'en').join('. ')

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
  const standings = ranked.toSorted(inIdOrder)
  const subjectRows = standings.map((row) => subjectRow(row, sheet.pack.alpha))
  return new Map([
    ['per_run.csv', tableOf(PER_RUN, standings.flatMap(runRows), dialect)],
    ['metrics_per_subject.csv', tableOf(PER_SUBJECT, subjectRows, dialect)],
    ['metrics_per_family.csv', tableOf(PER_FAMILY, standings.flatMap(familyRows), dialect)],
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
  const subjectRows = results.map(({ heldOut, inPublic, gap }) => ({
    subject_id: heldOut.subject,
    subject_version: heldOut.subjectVersion,
    n_cases: heldOut.coverage.cases,
    n_critical_fails: heldOut.criticalFails,
    q_public: decimal(inPublic?.figures?.q),
    q_held_out: decimal(heldOut.figures?.q),
    gap: decimal(gap),
    caveats: caveatsOf(heldOut),
  }))
  const runs = results.flatMap(({ heldOut }) => runRows(heldOut))
  return new Map([
    ['held_out_per_run.csv', tableOf(PER_RUN, runs, dialect)],
    ['held_out_per_subject.csv', tableOf(HELD_OUT, subjectRows, dialect)],
  ])
}

function runRows({ runs, coverage }: Standing): Row<typeof PER_RUN>[] {
  return runs
    .toSorted(
      (a, b) => compareText(a.case.id, b.case.id) || compareText(a.response.run, b.response.run),
    )
    .map(({ case: entry, response, outcome, rater, at, correctness, provisional, stale }) => ({
      subject_id: response.subject,
      subject_version: response.subjectVersion,
      case_id: entry.id,
      family: entry.family,
      run_id: response.run,
      reviewer_id: rater,
      scoring_timestamp_utc: at,
      rubric_floor: entry.bounds.floor,
      rubric_ceiling: entry.bounds.ceiling,
      raw_score: outcome.raw,
      clipped_score: outcome.clipped,
      has_critical_fail: outcome.critical ? 'True' : 'False',
      has_recoverable_fail: outcome.recoverable ? 'True' : 'False',
      classification: outcome.verdict,
      reported_confidence: response.confidence,
      confidence_unit: decimal(response.confidence / 100),
      correctness: decimal(correctness),
      caveats: whyProvisional(
        { coverage, provisional: +provisional, stale: +stale, unscored: 0 },
        'en',
      ),
    }))
}

function subjectRow(standing: Standing, alpha: number): Row<typeof PER_SUBJECT> {
  const { figures, runs } = standing
  return {
    subject_id: standing.subject,
    subject_version: standing.subjectVersion,
    ...counts(runs),
    n_critical_fails: standing.criticalFails,
    n_recoverable_fails: countWhere(runs, ({ outcome }) => outcome.recoverable),
    pass_rate: decimal(figures?.passRate),
    mean_clipped_score: decimal(figures?.meanClipped),
    brier: decimal(figures?.brier),
    ece: decimal(figures?.ece),
    alpha: decimal(alpha),
    q_final: decimal(figures?.q),
    leaderboard_status: standing.status,
    caveats: caveatsOf(standing),
  }
}

function familyRows(standing: Standing): Row<typeof PER_FAMILY>[] {
  const { subject, subjectVersion, name } = standing
  return standing.families
    .toSorted((a, b) => compareText(a.family, b.family))
    .map(({ family, coverage, tally }) => {
      const runs = standing.runs.filter((run) => run.case.family === family)
      return {
        subject_id: subject,
        family,
        ...counts(runs),
        pass_rate_family: decimal(tally?.passRate),
        mean_clipped_score_family: decimal(tally?.meanClipped),
        subject_version: name === subject ? '' : subjectVersion,
        caveats: caveatsOf({ coverage, scored: runs.length, ...doubtsIn(runs) }),
      }
    })
}

function counts(runs: ScoredRun[]): Row<typeof COUNTS> {
  const of = (verdict: Verdict) => countWhere(runs, ({ outcome }) => outcome.verdict === verdict)
  return {
    n_runs: runs.length,
    n_pass: of('Pass'),
    n_conditional: of('Conditional'),
    n_fail: of('Fail'),
  }
}

/** Python's `str(round(value, 4))`: an exact half goes to the even digit, and 1 is `1.0`. */
function decimal(value?: number): string {
  if (value === undefined) return ''
  // Only odd multiples of 1/32 are exact halves at the fifth decimal; toFixed would round them up.
  const isHalf = Math.abs(value * 32) % 2 === 1
  const rounded = isHalf ? (2 * Math.round(value * 5000)) / 10_000 : Number(value.toFixed(4))
  return Number.isInteger(rounded) ? rounded.toFixed(1) : String(rounded)
}
