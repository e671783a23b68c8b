import { computed, reactive } from 'vue'
import { modelsToPlan, modelsToSeal } from '#core/features/agreement/new-plan'
import { DEFAULT_RULES, latestPlan } from '#core/features/agreement/plan'
import type { PlanRules, ValidationPlan } from '#core/features/agreement/plan.schema'
import type { PlanDraft } from '#core/features/panel/planning'
import { useIndex } from '#app/data/index/store'

const BOUND = { times: 100, max: 99.9 }
const COEFFICIENT = { times: 1, max: 1 }

/** How each rule is typed: shares as percentages. */
export const RULE_FIELDS: Record<keyof PlanRules, { times: number; max?: number }> = {
  inclusion: { times: 100, max: 100 },
  margin: COEFFICIENT,
  outright: { times: 1, max: 0.999 },
  poor: COEFFICIENT,
  leniency: { times: 1 },
  favouritism: { times: 1 },
  sensitivity: BOUND,
  specificity: BOUND,
  epsilon: COEFFICIENT,
}
export const RULES = Object.keys(RULE_FIELDS) as (keyof PlanRules)[]

function scaled(rules: PlanRules, power: 1 | -1): PlanRules {
  const result = { ...rules }
  for (const rule of RULES)
    result[rule] = Number((rules[rule] * RULE_FIELDS[rule].times ** power).toFixed(6))
  return result
}

/** The edition's latest plan, and a new one that starts from its rules. */
export function usePlanForm(held: ValidationPlan[]) {
  const { sheet, version } = useIndex()
  const latest = latestPlan(held, version)
  const judges = Object.keys(sheet.providers.judges)
  const models = modelsToPlan(sheet)
  const form = reactive({
    judges: [...judges],
    sealed: modelsToSeal(sheet),
    rules: scaled(latest?.rules ?? DEFAULT_RULES, 1),
  })
  const draft = (): PlanDraft => ({
    version,
    judges: judges.filter((id) => form.judges.includes(id)),
    sealed: [...form.sealed],
    rules: scaled(form.rules, -1),
  })
  const seen = computed(() =>
    models.flatMap(({ subject, isJudged }) =>
      isJudged && form.sealed.includes(subject) ? subject : [],
    ),
  )
  return { latest, judges, models, form, draft, seen }
}
