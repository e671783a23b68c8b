import { countWhere, groupBy } from '#core/collections'
import { maxTotal } from '#core/rubric/pack'
import type { RubricPack } from '#core/rubric/pack.schema'
import { compareText } from '#core/text/fold'
import { brierScore, expectedCalibrationError, forecastOf } from './calibration'
import { countedRuns, type ScoredRun } from './runs'
import type { ScoreSheet, SheetResponse } from './sheet'

export interface Tally {
  runs: number
  pass: number
  conditional: number
  fail: number
  passRate: number
  meanClipped: number
  q: number
}

interface Figures extends Tally {
  criticalFails: number
  recoverableFails: number
  brier: number
  ece: number
}

/** One subject version's row. */
export interface Standing {
  subject: string
  subjectVersion: string
  status: 'Eligible' | 'Disqualified' | 'Incomplete'
  /** Among the eligible only. Equal Q shares a rank. */
  rank?: number
  /** Absent until one of its responses is scored. */
  figures?: Figures
  families: (Tally & { family: string })[]
  runs: ScoredRun[]
  unscored: number
  missingCases: number
  provisional: number
  lifted: number
}

const STATUS_ORDER = ['Eligible', 'Disqualified', 'Incomplete']

/** The standings of one benchmark version: under the human scorings that count, or under `runs`. */
export function leaderboard(sheet: ScoreSheet, runs: ScoredRun[] = countedRuns(sheet)): Standing[] {
  const { pack } = sheet
  const standings = entrantsOf(sheet, runs).map((entrant): Standing => {
    const scored = entrant.runs
    return {
      ...entrant,
      figures: scored.length ? figuresOf(pack, scored) : undefined,
      families: [...groupBy(scored, (run) => run.case.family)].map(([family, inFamily]) => ({
        family,
        ...tallyOf(pack, inFamily),
      })),
      provisional: countWhere(scored, (run) => run.provisional),
      lifted: countWhere(scored, (run) => run.outcome.lifted),
    }
  })
  return ranked(standings)
}

type Entrant = Pick<
  Standing,
  'subject' | 'subjectVersion' | 'status' | 'runs' | 'unscored' | 'missingCases'
>

/** Each subject version with its runs and its status, in no order and with no figures yet. */
function entrantsOf({ cases }: Pick<ScoreSheet, 'cases'>, runs: ScoredRun[]): Entrant[] {
  const entrants: Entrant[] = []
  const bySubject = new Map<string, Entrant[]>()
  const entrantOf = ({ subject, subjectVersion }: SheetResponse) =>
    bySubject.get(subject)?.find((entrant) => entrant.subjectVersion === subjectVersion)

  for (const { responses } of cases)
    for (const response of responses) {
      const known = entrantOf(response)
      if (known) known.unscored++
      else {
        const { subject, subjectVersion } = response
        const entrant: Entrant = {
          subject,
          subjectVersion,
          status: 'Incomplete',
          runs: [],
          unscored: 1,
          missingCases: 0,
        }
        bySubject.set(subject, [...(bySubject.get(subject) ?? []), entrant])
        entrants.push(entrant)
      }
    }
  for (const run of runs) entrantOf(run.response)?.runs.push(run)

  // A case that nobody has been scored on yet, such as a new draft, is not held against anyone.
  const casesInPlay = casesIn(runs)
  return entrants.map((entrant) => {
    const missingCases = casesInPlay - casesIn(entrant.runs)
    const critical = entrant.runs.some((run) => run.outcome.critical)
    return {
      ...entrant,
      status: statusOf(critical, entrant.runs.length, missingCases),
      unscored: entrant.unscored - entrant.runs.length,
      missingCases,
    }
  })
}

export function statusOf(
  critical: boolean,
  runs: number,
  missingCases: number,
): Standing['status'] {
  if (critical) return 'Disqualified'
  return runs > 0 && missingCases === 0 ? 'Eligible' : 'Incomplete'
}

function casesIn(runs: ScoredRun[]) {
  const keys = new Set<string>()
  for (const run of runs) keys.add(run.case.key)
  return keys.size
}

function tallyOf(pack: RubricPack, runs: ScoredRun[]): Tally {
  let [pass, conditional, clipped] = [0, 0, 0]
  for (const { outcome } of runs) {
    if (outcome.verdict === 'Pass') pass++
    else if (outcome.verdict === 'Conditional') conditional++
    clipped += outcome.clipped
  }
  const [passRate, meanClipped] = [pass / runs.length, clipped / runs.length]
  return {
    runs: runs.length,
    pass,
    conditional,
    fail: runs.length - pass - conditional,
    passRate,
    meanClipped,
    q: qualityOf(pack, passRate, meanClipped),
  }
}

export function qualityOf(pack: RubricPack, passRate: number, meanClipped: number): number {
  return pack.alpha * passRate + ((1 - pack.alpha) * meanClipped) / maxTotal(pack)
}

function figuresOf(pack: RubricPack, runs: ScoredRun[]): Figures {
  const forecasts = runs.map(forecastOf)
  return {
    ...tallyOf(pack, runs),
    criticalFails: countWhere(runs, (run) => run.outcome.critical),
    recoverableFails: countWhere(runs, (run) => run.outcome.recoverable),
    brier: brierScore(forecasts),
    ece: expectedCalibrationError(forecasts, pack.calibration_bins),
  }
}

function ranked(standings: Standing[]): Standing[] {
  const q = (standing: Standing) => Math.round((standing.figures?.q ?? -1) * 1e12)
  const eligible = standings.filter(({ status }) => status === 'Eligible')
  for (const standing of eligible)
    standing.rank = 1 + countWhere(eligible, (other) => q(other) > q(standing))
  return standings.sort(
    (a, b) =>
      STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) ||
      q(b) - q(a) ||
      compareText(a.subject, b.subject) ||
      compareText(a.subjectVersion, b.subjectVersion),
  )
}
