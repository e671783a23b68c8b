import { computed, reactive } from 'vue'
import { DEFAULT_RULES, newestFirst, planInForce, planState } from '#core/features/agreement/plan'
import type { PlanRules, ValidationPlan } from '#core/features/agreement/plan.schema'
import type { PlanDraft } from '#host/contract/agreement'
import { useIndex } from '#app/data/index/store'

const PERCENT = { times: 100, max: 100, decimal: true }
const COEFFICIENT = { times: 1, max: 1, decimal: true }
const COUNT = { times: 1, decimal: false }

/** How each rule is typed: shares as percentages. */
export const RULE_FIELDS: Record<
  keyof PlanRules,
  { times: number; max?: number; decimal: boolean }
> = {
  inclusion: PERCENT,
  missed_critical: COUNT,
  sensitivity: { ...PERCENT, max: 99.9 },
  safety_agreement: PERCENT,
  verdict_kappa: COEFFICIENT,
  criterion_ac2: COEFFICIENT,
  favouritism: { ...COUNT, decimal: true },
  eligibility_changes: COUNT,
  epsilon: COEFFICIENT,
}
export const RULES = Object.keys(RULE_FIELDS) as (keyof PlanRules)[]

function scaled(rules: PlanRules, power: 1 | -1): PlanRules {
  const result = { ...rules }
  for (const rule of RULES)
    result[rule] = Number((rules[rule] * RULE_FIELDS[rule].times ** power).toFixed(6))
  return result
}

/** A version's plans so far, and a new one that starts from the latest. `judge` is to be in it. */
export function usePlanForm(version: string, held: ValidationPlan[], judge?: string) {
  const { sheet } = useIndex()
  const own = newestFirst(held).filter((plan) => plan.version === version)
  const inForce = planInForce(sheet, own)
  const plans = own.map((plan) => ({
    plan,
    state: plan === inForce ? ('inForce' as const) : planState(sheet, plan),
  }))
  const allCases = sheet.cases.map(({ id }) => id)
  const scoredBy = sheet.cases.map(({ id, responses }) => ({
    id,
    raters: new Set(responses.flatMap(({ ratings }) => ratings.map(({ rater }) => rater))),
  }))
  const listed = [...new Set([...Object.keys(sheet.providers.judges), ...(own[0]?.judges ?? [])])]
  const form = reactive({
    judges: listed.filter((id) => id === judge || !scoredBy.some(({ raters }) => raters.has(id))),
    others: '',
    cases: [...allCases],
    rules: scaled(own[0]?.rules ?? DEFAULT_RULES, 1),
  })
  const draft = computed((): PlanDraft => {
    const others = form.others.split(/[,;]/).map((id) => id.trim())
    const cases = new Set(form.cases)
    return {
      version,
      cases: allCases.filter((id) => cases.has(id)),
      judges: [...new Set([...listed.filter((id) => form.judges.includes(id)), ...others])].filter(
        Boolean,
      ),
      rules: scaled(form.rules, -1),
    }
  })
  /** A plan counts only if it is fixed before its judges score its cases. */
  const hasScored = (id: string) =>
    scoredBy.some((entry) => entry.raters.has(id) && draft.value.cases.includes(entry.id))
  const late = computed(() => draft.value.judges.filter(hasScored))
  const isReady = computed(
    () => !late.value.length && draft.value.cases.length > 0 && draft.value.judges.length > 0,
  )
  return { plans, listed, allCases, form, draft, hasScored, late, isReady }
}
