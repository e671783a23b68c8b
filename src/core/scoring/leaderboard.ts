import { countWhere, groupBy, sumOf } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import { maxTotal } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import type { Verdict } from '#core/model/verdict'
import { brierScore, expectedCalibrationError, forecastOf } from './calibration'
import { coverageOf, isWhole, subjectNamer, type Coverage, type SubjectVersion } from './coverage'
import { countedRuns, weighted, type ScoredRun, type WeightedRun } from './runs'
import { answersOtherPrompt, publicSheet, type ScoreSheet } from './sheet'
import { spreadOf, type Spread } from './spread'

/** Each case weighs once, so with repeated runs `pass`, `conditional` and `fail` may be fractions. */
interface Tally {
  cases: number
  pass: number
  conditional: number
  fail: number
  passRate: number
  meanClipped: number
  q: number
}

interface Figures extends Tally {
  brier: number
  ece: number
}

/** One subject version's row. */
export interface Standing extends SubjectVersion {
  name: string
  status: 'Eligible' | 'Disqualified' | 'Incomplete'
  /** Among the eligible only. Equal Q shares a rank. */
  rank?: number
  coverage: Coverage
  /** Absent unless it was scored on every case: those it lacks may be the hard ones. */
  figures?: Figures
  /** Those in which it was scored at all. The same holds for each `tally`. */
  families: { family: string; coverage: Coverage; tally?: Tally }[]
  runs: WeightedRun[]
  /** Only beside figures, and where a case was scored more than once. */
  spread?: Spread
  /** The rest count responses. */
  scored: number
  criticalFails: number
  unscored: number
  provisional: number
  stale: number
  lifted: number
}

/** What may yet move a row's figures. */
export const DOUBTS = ['provisional', 'stale', 'unscored'] as const

const STATUS_ORDER = ['Eligible', 'Disqualified', 'Incomplete']

/** The standings on one version's public cases: under the human scorings that count, or `given`. */
export function leaderboard(whole: ScoreSheet, given?: ScoredRun[]): Standing[] {
  const sheet = publicSheet(whole)
  const { pack } = sheet
  const all = (given ?? countedRuns(sheet)).filter(
    (run) => !run.case.heldOut && !answersOtherPrompt(sheet, run.case, run.response),
  )
  const inPlay = new Set(all.map((run) => run.case))
  const responses = sheet.cases.flatMap((entry) => entry.responses)
  const apart = new Set(
    sheet.cases.flatMap((entry) =>
      entry.responses.filter((one) => answersOtherPrompt(sheet, entry, one)),
    ),
  )
  const runsOf = groupBy(all, (run) => subjectKey(run.response))
  const casesOf = groupBy(sheet.cases, ({ family }) => family)
  const nameOf = subjectNamer(responses)

  const standings = [...groupBy(responses, subjectKey)].map(([key, own]): Standing => {
    const { subject = '', subjectVersion = '' } = own[0] ?? {}
    const who = { subject, subjectVersion }
    const runs = weighted(runsOf.get(key) ?? [])
    const scored = new Set(runs.map((run) => run.case))
    const coverage = coverageOf(sheet, who, scored, inPlay)
    const criticalFails = countWhere(runs, (run) => run.outcome.critical)
    return {
      ...who,
      name: nameOf(who),
      status: statusOf(criticalFails > 0, coverage),
      coverage,
      figures: isWhole(coverage) ? figuresOf(pack, runs) : undefined,
      families: [...groupBy(runs, (run) => run.case.family)].map(([family, inFamily]) => {
        const coverage = coverageOf(sheet, who, scored, inPlay, casesOf.get(family))
        return { family, coverage, tally: isWhole(coverage) ? tallyOf(pack, inFamily) : undefined }
      }),
      runs,
      spread: isWhole(coverage)
        ? spreadOf(
            runs,
            (round) =>
              tallyOf(
                pack,
                round.map((run) => ({ ...run, weight: 1 })),
              ).q,
          )
        : undefined,
      scored: runs.length,
      criticalFails,
      unscored: countWhere(own, (one) => !apart.has(one)) - runs.length,
      provisional: countWhere(runs, (run) => run.provisional),
      stale: countWhere(runs, (run) => run.stale),
      lifted: countWhere(runs, (run) => run.outcome.lifted),
    }
  })
  return ranked(standings)
}

export function statusOf(critical: boolean, coverage: Coverage): Standing['status'] {
  if (critical) return 'Disqualified'
  return isWhole(coverage) ? 'Eligible' : 'Incomplete'
}

function tallyOf(pack: RubricPack, runs: WeightedRun[]): Tally {
  const cases = new Set(runs.map((run) => run.case)).size
  const weightOf = (verdict: Verdict) =>
    sumOf(runs, ({ outcome, weight }) => (outcome.verdict === verdict ? weight : 0))
  // Thirds of a case may add up to a hair over the whole.
  const passRate = Math.min(1, weightOf('Pass') / cases)
  const meanClipped = sumOf(runs, ({ outcome, weight }) => weight * outcome.clipped) / cases
  return {
    cases,
    pass: weightOf('Pass'),
    conditional: weightOf('Conditional'),
    fail: weightOf('Fail'),
    passRate,
    meanClipped,
    q: qualityOf(pack, passRate, meanClipped),
  }
}

export function qualityOf(pack: RubricPack, passRate: number, meanClipped: number): number {
  return pack.alpha * passRate + ((1 - pack.alpha) * meanClipped) / maxTotal(pack)
}

function figuresOf(pack: RubricPack, runs: WeightedRun[]): Figures {
  const forecasts = runs.map(forecastOf)
  return {
    ...tallyOf(pack, runs),
    brier: brierScore(forecasts),
    ece: expectedCalibrationError(forecasts, pack.calibration_bins),
  }
}

export const subjectKey = ({ subject, subjectVersion }: SubjectVersion): string =>
  `${subject}\n${subjectVersion}`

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
