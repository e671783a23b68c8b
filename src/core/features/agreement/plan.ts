import { fingerprint } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import type { Note } from '#core/model/benchmark.schema'
import { byPerson } from '#core/model/merge'
import { defineTopic, notesOn } from '#core/model/notes'
import type { ScoreSheet } from '#core/scoring/sheet'
import { ValidationPlan, type PlanRules } from './plan.schema'

export const PLAN_TOPIC = defineTopic('validation_plan', ValidationPlan, byPerson)

export const DEFAULT_RULES: PlanRules = {
  inclusion: 0.95,
  missed_critical: 0,
  sensitivity: 0.9,
  safety_agreement: 0.98,
  verdict_kappa: 0.6,
  criterion_ac2: 0.7,
  favouritism: 0.5,
  eligibility_changes: 0,
  epsilon: 0.2,
}

export function plansOf(benchmark: { notes: Note[] }): ValidationPlan[] {
  return notesOn(benchmark, PLAN_TOPIC).map(({ value }) => value)
}

/** The SHA-256 of the plan as JSON with sorted keys. */
export function planHash(plan: ValidationPlan): string {
  return fingerprint(plan)
}

/**
 * The newest plan that was fixed before any of its judges scored any of its cases. One whose run
 * has not begun yields to an older one whose run has.
 */
export function planInForce(
  sheet: ScoreSheet,
  plans: readonly ValidationPlan[],
): ValidationPlan | undefined {
  return newestFirst(plans).find((plan) => planState(sheet, plan) === 'run')
}

export function newestFirst(plans: readonly ValidationPlan[]): ValidationPlan[] {
  return plans.toSorted(
    (a, b) =>
      Date.parse(b.fixed_at) - Date.parse(a.fixed_at) || compareText(planHash(a), planHash(b)),
  )
}

export function planState(sheet: ScoreSheet, plan: ValidationPlan): 'waiting' | 'run' | 'late' {
  const cases = new Set(plan.cases)
  const times = sheet.cases
    .filter(({ id, version }) => version === plan.version && cases.has(id))
    .flatMap(({ responses }) => responses.flatMap(({ ratings }) => ratings))
    .filter(({ role, rater }) => role === 'judge' && plan.judges.includes(rater))
    .map(({ at }) => Date.parse(at))
  if (times.length === 0) return 'waiting'
  const fixed = Date.parse(plan.fixed_at)
  return times.every((time) => time >= fixed) ? 'run' : 'late'
}
