import { planInForce } from '#core/features/agreement/plan'
import type { ValidationPlan } from '#core/features/agreement/plan.schema'
import { judgesOf, panelRuns } from '#core/features/agreement/study/judges'
import { membersOf } from '#core/features/agreement/study/panel'
import { groupBy, sumOf } from '#core/lib/collections'
import type { RubricPack } from '#core/model/pack.schema'
import type { SubjectVersion } from '#core/scoring/coverage'
import { qualityOf, subjectKey, type Standing } from '#core/scoring/leaderboard'
import type { ScoredRun } from '#core/scoring/runs'
import {
  answersOtherPrompt,
  type ScoreSheet,
  type SheetCase,
  type SheetResponse,
} from '#core/scoring/sheet'

/** One model's responses to one case. */
export interface JudgedCase {
  case: SheetCase
  responses: SheetResponse[]
  /** The case's share of Q, where that side has scored every response. */
  human?: number
  panel?: number
  /** By people where they have scored a response, and otherwise by the panel. */
  runs: ScoredRun[]
  /** The responses that only a person can clear: flagged by a judge or a safety check, or never judged. */
  flagged: SheetResponse[]
  isDrawn: boolean
}

export interface JudgedModel {
  /** Under the human scorings alone. */
  standing: Standing
  cases: JudgedCase[]
  hasDraw: boolean
}

export function shareOf(pack: RubricPack, runs: ScoredRun[]): number {
  const shares = sumOf(runs, ({ outcome }) =>
    qualityOf(pack, Number(outcome.verdict === 'Pass'), outcome.clipped),
  )
  return shares / runs.length
}

/** The ids of the cases drawn for a model. Undefined where it has no draw. */
function drawnFor(
  sheet: ScoreSheet,
  { subject, subjectVersion }: SubjectVersion,
): Set<string> | undefined {
  const draws = (sheet.audits ?? []).filter(
    (draw) =>
      draw.version === sheet.cases[0]?.version &&
      draw.subject_id === subject &&
      draw.subject_version === subjectVersion,
  )
  return draws.length ? new Set(draws.flatMap(({ cases }) => cases)) : undefined
}

export function panelOf(sheet: ScoreSheet, plans: readonly ValidationPlan[]) {
  return membersOf(judgesOf(sheet, planInForce(sheet, plans))).filter(({ marks }) => marks.count)
}

/** Sets the panel's scorings of each model beside the humans'. `sheet` has the public cases only. */
export function judgedModelsOf(
  sheet: ScoreSheet,
  plans: readonly ValidationPlan[],
  standings: Standing[],
): JudgedModel[] {
  const ofPanel = new Map(panelRuns(sheet, panelOf(sheet, plans)).map((run) => [run.response, run]))
  const ofHumans = new Map(
    standings.flatMap(({ runs }) => runs.map((run) => [run.response, run] as const)),
  )
  // A model that people scored whole sets the cases, so a case that only judges have scored unranks nobody.
  const whole = standings.find((standing) => standing.figures && !drawnFor(sheet, standing))
  const inPlay = whole ? [...new Set(whole.runs.map((run) => run.case))] : sheet.cases
  const answered = inPlay.flatMap((entry) => {
    const asked = entry.responses.filter((one) => !answersOtherPrompt(sheet, entry, one))
    return [...groupBy(asked, subjectKey)].map(([key, responses]) => ({ key, entry, responses }))
  })
  const byModel = groupBy(answered, ({ key }) => key)

  return standings.map((standing): JudgedModel => {
    const drawn = drawnFor(sheet, standing)
    const cases = (byModel.get(subjectKey(standing)) ?? []).map(
      ({ entry, responses }): JudgedCase => {
        const shareBy = (side: Map<SheetResponse, ScoredRun>) => {
          const runs = responses.flatMap((one) => side.get(one) ?? [])
          return runs.length === responses.length ? shareOf(sheet.pack, runs) : undefined
        }
        return {
          ...{ case: entry, responses, human: shareBy(ofHumans), panel: shareBy(ofPanel) },
          runs: responses.flatMap((one) => ofHumans.get(one) ?? ofPanel.get(one) ?? []),
          flagged: responses.filter(
            (one) => (ofPanel.get(one)?.outcome.critical ?? true) || one.safetyCheck === 'doubt',
          ),
          isDrawn: !!drawn?.has(entry.id),
        }
      },
    )
    return { standing, cases, hasDraw: !!drawn }
  })
}

export const isUnreviewed = ({ ratings }: SheetResponse): boolean =>
  ratings.every(({ role }) => role === 'judge')

/** What people must score for a model's audit: the sample, and every response to a case with a flag. */
export function auditList({ cases }: Pick<JudgedModel, 'cases'>) {
  return cases.flatMap(({ case: entry, responses, flagged, isDrawn }) =>
    isDrawn || flagged.length
      ? responses.map((response) => ({
          case: entry,
          response,
          reason: flagged.length ? ('flagged' as const) : ('sample' as const),
        }))
      : [],
  )
}
