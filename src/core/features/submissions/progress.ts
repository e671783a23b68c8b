import { awaitsAudit } from '#core/features/audit/draw'
import { auditList, isUnreviewed } from '#core/features/audit/judged'
import { boardRows, type BoardRow, type Leaderboard } from '#core/features/audit/rows'
import { countWhere, groupBy } from '#core/lib/collections'
import type { Result } from '#core/model/release.schema'
import { subjectKey } from '#core/scoring/leaderboard'
import type { ScoreSheet } from '#core/scoring/sheet'

export const STAGES = ['collect', 'score', 'audit', 'safety', 'publish'] as const
export type Stage = (typeof STAGES)[number]

/** Where one version of a model stands. Lists hold the keys of responses. */
export interface ModelProgress {
  row: BoardRow
  /** The public cases that it has answered, of those that it should. */
  answered: number
  cases: number
  /** Its responses that neither a person nor the panel has scored. */
  unscored: string[]
  hasDraw: boolean
  /** What its audit has yet to have people score. */
  toAudit: string[]
  /** Its latest published figures are these. */
  isPublished: boolean
  /** The first stage that is open. */
  stage?: Stage
}

/** `published` are the rows of the edition's releases, oldest first. */
export function progressOfModels(
  sheet: ScoreSheet,
  { rows, models }: Leaderboard,
  published: Result[],
): ModelProgress[] {
  const cases = sheet.cases.filter(({ heldOut, responses }) => !heldOut && responses.length > 0)
  const shown = boardRows(sheet, rows)
  const byModel = cases.map(({ responses }) => groupBy(responses, subjectKey))
  return rows.map((row, at) => {
    const key = subjectKey(row)
    const own = byModel.map((responses) => responses.get(key) ?? [])
    const scored = new Set(row.runs.map(({ response }) => response))
    const model = models.find(({ standing }) => subjectKey(standing) === key)
    const last = published.findLast(
      ({ subject, subject_version }) =>
        subject === row.subject && subject_version === row.subjectVersion,
    )
    const { notAnswered, otherPrompt = 0, notScored } = row.coverage
    const isPublished = last?.status === row.status && Math.abs(last.q - (row.q ?? NaN)) < 1e-6
    const isAuditable = row.scoredBy === 'panel' && !!model && awaitsAudit(model)
    const open: Record<Stage, boolean> = {
      collect: notAnswered + otherPrompt > 0,
      score: !isAuditable && (notScored > 0 || row.runs.length === 0),
      audit: isAuditable,
      safety: row.unchecked > 0 && row.status !== 'Disqualified',
      publish: !isPublished && row.q !== undefined,
    }
    return {
      row: shown[at] as BoardRow,
      answered: countWhere(own, ({ length }) => length),
      cases: cases.length,
      unscored: own.flat().flatMap((one) => (scored.has(one) ? [] : one.key)),
      hasDraw: !!model?.hasDraw,
      toAudit: model?.hasDraw
        ? auditList(model).flatMap(({ response }) => (isUnreviewed(response) ? response.key : []))
        : [],
      isPublished,
      stage: STAGES.find((stage) => open[stage]),
    }
  })
}
