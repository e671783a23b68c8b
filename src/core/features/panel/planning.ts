import { commandPhrases } from '#core/features/agreement/command.phrases'
import { modelsToSeal, newPlan } from '#core/features/agreement/new-plan'
import { DEFAULT_RULES } from '#core/features/agreement/plan'
import { PanelPlan, type PlannedJudge, type PlanRules } from '#core/features/agreement/plan.schema'
import { guidanceOf, suppliersOf } from '#core/features/judges/guidance'
import { presentConfiguration } from '#core/features/judges/runs'
import { isSealedRun } from '#core/features/judges/targets'
import { timestamp } from '#core/lib/clock'
import { describePath, faultsOf } from '#core/lib/schema/validate'
import { sameContent } from '#core/lib/text/fingerprint'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { ModelRun } from '#core/model/run.schema'
import { scoreSheet } from '#core/scoring/score-sheet'
import { panelPhrases as phrases } from './panel.phrases'

/** What is left out takes its default: every registered judge, and two thirds of the models. */
export interface PlanDraft {
  version: string
  judges?: string[]
  sealed?: string[]
  rules?: Partial<PlanRules>
}

function asItStands(
  benchmark: Benchmark,
  version: string,
  id: string,
  runs: ModelRun[],
): PlannedJudge {
  const { model } = benchmark.judges.find(({ judge_id }) => judge_id === id) ?? {}
  return {
    id,
    ...(model && { model }),
    configuration: presentConfiguration(benchmark, id, version, runs),
  }
}

/** `runs` are the workspace's, which say under what configuration a judge last ran. */
export function planFrom(benchmark: Benchmark, draft: PlanDraft, runs: ModelRun[]): PanelPlan {
  const { version, judges: ids = benchmark.judges.map(({ judge_id }) => judge_id) } = draft
  const sheet = scoreSheet(benchmark, version)
  const suppliers = suppliersOf(guidanceOf(benchmark, version))
  const { sealed = modelsToSeal(sheet, suppliers) } = draft
  const subject = sealed.find((one) => suppliers.has(one))
  if (subject) throw new Refusal(phrases.suppliesExamples, { subject })
  const rules = { ...DEFAULT_RULES }
  for (const rule of Object.keys(rules) as (keyof PlanRules)[])
    rules[rule] = draft.rules?.[rule] ?? rules[rule]
  const judges = [...new Set(ids)].map((id) => asItStands(benchmark, version, id, runs))
  const plan = newPlan(sheet, { judges, sealed, rules }, timestamp())
  if (judges.length === 0 || !plan.runs.some((run) => run.sealed))
    throw new Refusal(phrases.nothingToPlan)
  const [fault] = faultsOf(PanelPlan, plan)
  if (fault)
    throw new Refusal(commandPhrases.badPlan, {
      field: describePath(fault.path),
      why: fault.message,
    })
  return plan
}

/**
 * The plan under which the sealed models are run. Tuning changes the judges, so until then a
 * successor takes the same responses and rules, with the judges as they now stand.
 */
export function planForSealedRun(
  benchmark: Benchmark,
  plan: PanelPlan,
  who: string,
  runs: ModelRun[],
): PanelPlan {
  const judges = plan.judges.map(({ id }) => asItStands(benchmark, plan.version, id, runs))
  const changed = judges.filter(
    (judge, at) => judge.configuration !== plan.judges[at]?.configuration,
  )
  if (sameContent(judges, plan.judges)) return plan
  if (!isSealedRun(benchmark, plan)) return { ...plan, judges, fixed_at: timestamp() }
  if (changed.some(({ id }) => id === who)) throw new Refusal(phrases.changedSincePlan, { id: who })
  return plan
}
