import { writeCsv, type Cell, type CsvDialect } from '#core/formats/csv'
import { compareText } from '#core/text/fold'
import { leaderboard, type Standing, type Tally } from './leaderboard'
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
])

type Row<Columns extends readonly string[]> = Record<Columns[number], Cell>

/** The three results tables of one version, by file name, spelled as the committee's scripts do. */
export function resultTables(
  sheet: ScoreSheet,
  dialect?: CsvDialect,
  ranked = leaderboard(sheet),
): Map<string, string> {
  const standings = ranked.toSorted(
    (a, b) => compareText(a.subject, b.subject) || compareText(a.subjectVersion, b.subjectVersion),
  )
  const table = <Column extends string>(columns: readonly Column[], rows: Row<Column[]>[]) =>
    writeCsv(columns, rows, { dialect, decimals: columns.filter((name) => DECIMALS.has(name)) })
  const subjectRows = standings.map((row) => subjectRow(row, sheet.pack.alpha))
  return new Map([
    ['per_run.csv', table(PER_RUN, standings.flatMap(runRows))],
    ['metrics_per_subject.csv', table(PER_SUBJECT, subjectRows)],
    ['metrics_per_family.csv', table(PER_FAMILY, standings.flatMap(familyRows))],
  ])
}

function runRows({ runs }: Standing): Row<typeof PER_RUN>[] {
  return runs
    .toSorted(
      (a, b) => compareText(a.case.id, b.case.id) || compareText(a.response.run, b.response.run),
    )
    .map(({ case: entry, response, outcome, rater, at, correctness }) => ({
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
    }))
}

function subjectRow(
  { subject, subjectVersion, figures, status }: Standing,
  alpha: number,
): Row<typeof PER_SUBJECT> {
  return {
    subject_id: subject,
    subject_version: subjectVersion,
    ...counts(figures),
    n_critical_fails: figures?.criticalFails ?? 0,
    n_recoverable_fails: figures?.recoverableFails ?? 0,
    pass_rate: decimal(figures?.passRate),
    mean_clipped_score: decimal(figures?.meanClipped),
    brier: decimal(figures?.brier),
    ece: decimal(figures?.ece),
    alpha: decimal(alpha),
    q_final: decimal(figures?.q),
    leaderboard_status: status,
  }
}

function familyRows({ subject, families }: Standing): Row<typeof PER_FAMILY>[] {
  return families
    .toSorted((a, b) => compareText(a.family, b.family))
    .map((tally) => ({
      subject_id: subject,
      family: tally.family,
      ...counts(tally),
      pass_rate_family: decimal(tally.passRate),
      mean_clipped_score_family: decimal(tally.meanClipped),
    }))
}

function counts(tally?: Tally): Row<typeof COUNTS> {
  const { runs = 0, pass = 0, conditional = 0, fail = 0 } = tally ?? {}
  return { n_runs: runs, n_pass: pass, n_conditional: conditional, n_fail: fail }
}

/** Python's `str(round(value, 4))`: an exact half goes to the even digit, and 1 is `1.0`. */
function decimal(value?: number): string {
  if (value === undefined) return ''
  // Only odd multiples of 1/32 are exact halves at the fifth decimal; toFixed would round them up.
  const isHalf = (value * 32) % 2 === 1
  const rounded = isHalf ? (2 * Math.round(value * 5000)) / 10_000 : Number(value.toFixed(4))
  return Number.isInteger(rounded) ? rounded.toFixed(1) : String(rounded)
}
