import { groupBy } from '#core/lib/collections'
import { compareText, fold } from '#core/lib/text/fold'
import { judgeRatingsOf, publicSheet, type ScoreSheet } from '#core/scoring/sheet'
import type { PanelPlan, PlannedJudge, PlanRules } from './plan.schema'

/** The conclusion rests on the sealed part alone, so it gets the most. */
const SEALED_SHARE = 2 / 3

export interface PlanChoices {
  judges: PlannedJudge[]
  sealed: string[]
  rules: PlanRules
}

/** Held-out cases are in no plan, so that a release can show all that its conclusion rests on. */
const answeredCases = (sheet: ScoreSheet) =>
  publicSheet(sheet).cases.filter(({ responses, hasGold }) => hasGold && responses.length > 0)

/** Each model, and whether a judge has scored any of its responses there. */
export function modelsToPlan(sheet: ScoreSheet): { subject: string; isJudged: boolean }[] {
  const responses = answeredCases(sheet).flatMap((entry) => entry.responses)
  return [...groupBy(responses, ({ subject }) => subject)]
    .map(([subject, own]) => ({ subject, isJudged: own.some((one) => judgeRatingsOf(one).length) }))
    .sort((a, b) => compareText(a.subject, b.subject))
}

/**
 * Two thirds of the models, of those that no judge has scored and that are not `kept` for tuning.
 * Makers take turns, so that favouritism can be seen, and no score has any part in the choice.
 */
export function modelsToSeal(sheet: ScoreSheet, kept: ReadonlySet<string> = new Set()): string[] {
  const all = modelsToPlan(sheet)
  const unseen = all.flatMap(({ subject, isJudged }) =>
    isJudged || kept.has(subject) ? [] : subject,
  )
  const byMaker = groupBy(unseen, (subject) => fold(sheet.providers.subjects[subject] ?? subject))
  return [...byMaker.values()]
    .flatMap((own) => own.map((subject, turn) => ({ subject, turn })))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, Math.round(all.length * SEALED_SHARE))
    .map(({ subject }) => subject)
    .sort(compareText)
}

export function newPlan(
  sheet: ScoreSheet,
  { judges, sealed, rules }: PlanChoices,
  now: string,
): PanelPlan {
  const answered = answeredCases(sheet)
  const cases = answered.map(({ id }) => id).sort(compareText)
  const responses = answered.flatMap(({ id, responses }) =>
    responses.map(({ subject, run }) => ({ id, subject, run })),
  )
  const runs = [...groupBy(responses, ({ subject, run }) => `${subject}/${run}`)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, own]) => {
      const { subject = '', run = '' } = own[0] ?? {}
      const has = new Set(own.map(({ id }) => id))
      const lacks = cases.filter((id) => !has.has(id))
      return { subject, run, sealed: sealed.includes(subject), ...(lacks.length && { lacks }) }
    })
  const seen = modelsToPlan(sheet).some(
    ({ subject, isJudged }) => isJudged && sealed.includes(subject),
  )
  const version = sheet.cases[0]?.version ?? ''
  return { format: 2, version, fixed_at: now, cases, runs, judges, rules, ...(seen && { seen }) }
}
