import { conclude } from '#core/features/agreement/conclusion'
import type { ValidationPlan } from '#core/features/agreement/plan.schema'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { isExploratory } from '#core/features/agreement/study/study'
import type { EstimatedQuality } from '#core/features/results/quality'
import { placings, type Placing } from '#core/features/results/ranking'
import { countWhere } from '#core/lib/collections'
import { caseResampler } from '#core/lib/stats/resampler'
import { compareText } from '#core/lib/text/fold'
import { configurationOf } from '#core/model/judge-runs'
import { calibrationBins, forecastOf, type CalibrationBin } from '#core/scoring/calibration'
import { isWhole } from '#core/scoring/coverage'
import { leaderboard, subjectKey, type Standing } from '#core/scoring/leaderboard'
import { publicSheet, type ScoreSheet, type SheetResponse } from '#core/scoring/sheet'
import { estimators, isAudited } from './estimate'
import { isUnreviewed, judgedModelsOf, type JudgedModel } from './judged'

const STATUSES = ['Eligible', 'Pending', 'Disqualified', 'Incomplete'] as const

/** One model version in the one leaderboard. Its `figures` and `criticalFails` are people's alone. */
export interface Row extends Omit<Standing, 'status'>, Placing {
  scoredBy: 'humans' | 'audited' | 'panel'
  /** `Pending`: nobody has disqualified it, and it has yet to be shown safe. */
  status: (typeof STATUSES)[number]
  /** Absent where it lacks a case. */
  q?: number
  estimate?: EstimatedQuality
  /** The cases that people scored. */
  humanCases: number
  /** The responses that still need a person's scoring, and their safety check. */
  flagged: number
  unchecked: number
}

export interface Leaderboard {
  rows: Row[]
  /** Empty where people have scored everything. */
  models: JudgedModel[]
}

function humanRow(standing: Standing): Row {
  const { figures, coverage } = standing
  return {
    ...standing,
    scoredBy: 'humans',
    q: figures?.q,
    humanCases: coverage.cases,
    flagged: 0,
    unchecked: 0,
  }
}

/** Under people's scorings alone. */
export function humanRows(sheet: ScoreSheet, standings = leaderboard(sheet)): Row[] {
  return placed(sheet, standings.map(humanRow))
}

/** People's scorings where there are any, and the panel's, corrected by an audit, for the rest. */
export function oneLeaderboard(
  whole: ScoreSheet,
  plans: readonly ValidationPlan[],
  standings = leaderboard(whole),
): Leaderboard {
  if (standings.every(({ unscored }) => unscored === 0))
    return { rows: humanRows(whole, standings), models: [] }
  const sheet = publicSheet(whole)
  const models = judgedModelsOf(sheet, plans, standings)
  const isByHumans = ({ standing, cases, hasDraw }: JudgedModel) =>
    (standing.figures && !hasDraw) ||
    cases.every(({ runs }) => runs.every(({ response }) => !isUnreviewed(response)))
  const runs = models.flatMap((model) =>
    isByHumans(model) ? model.standing.runs : model.cases.flatMap((one) => one.runs),
  )
  const merged = new Map(leaderboard(sheet, runs).map((one) => [subjectKey(one), one]))
  const { audited, unaudited } = estimators(sheet.pack, models)
  let isCleared: ((response: SheetResponse) => boolean) | undefined

  const rows = models.map((model): Row => {
    const { standing, cases } = model
    const own = merged.get(subjectKey(standing)) ?? standing
    if (isByHumans(model)) return humanRow(own)
    const hasAudit = isAudited(model)
    const estimate = isWhole(own.coverage) ? (hasAudit ? audited : unaudited)(model) : undefined
    const flagged = countWhere(
      cases.flatMap((one) => one.flagged),
      isUnreviewed,
    )
    const clears = (isCleared ??= clearedBy(whole, plans))
    const unchecked = countWhere(
      cases.flatMap(({ responses, flagged }) => responses.filter((one) => !flagged.includes(one))),
      (one) => isUnreviewed(one) && !one.safetyCheck && !clears(one),
    )
    const { criticalFails } = standing
    return {
      ...{
        ...own,
        figures: undefined,
        spread: undefined,
        criticalFails,
        estimate,
        q: estimate?.q,
        flagged,
        unchecked,
      },
      scoredBy: hasAudit ? 'audited' : 'panel',
      status: criticalFails
        ? 'Disqualified'
        : !estimate
          ? 'Incomplete'
          : flagged || unchecked
            ? 'Pending'
            : 'Eligible',
      humanCases: countWhere(cases, ({ human }) => human !== undefined),
    }
  })
  return { rows: placed(sheet, rows), models }
}

/** Whether every judge of a panel that is validated for safety has scored a response, as it was validated. */
function clearedBy(sheet: ScoreSheet, plans: readonly ValidationPlan[]) {
  const study = plans.length ? studyOfSheet(sheet, plans) : undefined
  const isValidated =
    study && !isExploratory(study) && conclude(study, caseResampler()).safety === 'met'
  const judges = isValidated && study.plan?.format === 2 ? study.plan.judges : []
  return ({ ratings }: SheetResponse) =>
    judges.length > 0 &&
    judges.every(({ id, configuration }) =>
      ratings.some(
        ({ rater, run, stale }) => rater === id && !stale && configurationOf(run) === configuration,
      ),
    )
}

/** A row with no audit has no rank. */
function placed({ pack }: ScoreSheet, rows: Row[]): Row[] {
  const level = ({ q = -1 }: Row) => Math.round(q * 1e12)
  const isRanked = ({ status, scoredBy }: Row) => status === 'Eligible' && scoredBy !== 'panel'
  const ranked = rows.filter(isRanked)
  const inOrder = rows
    .map((row) => ({
      ...row,
      rank: isRanked(row)
        ? 1 + countWhere(ranked, (other) => level(other) > level(row))
        : undefined,
    }))
    .sort(
      (a, b) =>
        Number(isRanked(b)) - Number(isRanked(a)) ||
        STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) ||
        level(b) - level(a) ||
        compareText(a.subject, b.subject) ||
        compareText(a.subjectVersion, b.subjectVersion),
    )
  const places = placings(pack, inOrder)
  return inOrder.map((row, at) => ({ ...row, ...places[at] }))
}

/** A row without its runs, so that it is small at any size. */
export interface BoardRow extends Omit<Row, 'runs' | 'estimate'> {
  bins: CalibrationBin[]
}

export function boardRows({ pack }: ScoreSheet, rows: Row[]): BoardRow[] {
  return rows.map(({ runs, estimate, ...row }) => ({
    ...row,
    bins: calibrationBins(
      row.scoredBy === 'humans' ? runs.map(forecastOf) : [],
      pack.calibration_bins,
    ),
  }))
}
