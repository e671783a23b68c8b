import type { Consequence } from './figures/consequences'
import { overall, type Estimate, type RowFinder } from './figures/estimate'
import type { SafetyGate } from './figures/safety'
import type { PlanRules } from './plan.schema'
import { membersOf } from './study/panel'
import { HUMAN, PANEL, type Study } from './study/study'

export type CheckResult = 'met' | 'not_met' | 'not_enough_evidence'

export interface Check {
  rule: Exclude<keyof PlanRules, 'inclusion' | 'epsilon'>
  /** The criterion or the judge, where the rule applies to each. */
  of?: string
  threshold: number
  estimate: Estimate
  finding: CheckResult
}

export interface Conclusion {
  /** `met` only where every check is: the panel is then validated. */
  finding: CheckResult
  checks: Check[]
}

/** Met if the whole interval is within the limits, not met if none of it is. */
function findingOf({ interval }: Estimate, least: number, most = Infinity): CheckResult {
  if (!interval) return 'not_enough_evidence'
  if (interval.low >= least && interval.high <= most) return 'met'
  return interval.high < least || interval.low > most ? 'not_met' : 'not_enough_evidence'
}

export function conclude(
  study: Study,
  find: RowFinder,
  gate: SafetyGate | undefined,
  consequence: Consequence | undefined,
): Conclusion {
  if (!study.panel) return { finding: 'not_enough_evidence', checks: [] }
  const { rules } = study
  const at = (measure: string, rater = PANEL) => overall(HUMAN, rater, measure)
  const atLeast = (rule: Check['rule'], estimate: Estimate, of?: string): Check => {
    return { rule, of, threshold: rules[rule], estimate, finding: findingOf(estimate, rules[rule]) }
  }
  const atMost = (rule: Check['rule'], value: number, n: number): Check => {
    const finding = value > rules[rule] ? 'not_met' : n ? 'met' : 'not_enough_evidence'
    const reason = rule === 'missed_critical' ? 'no_critical_fail' : 'no_shared_items'
    const estimate: Estimate = n ? { n, value } : { n, undefinedBecause: reason }
    return { rule, threshold: rules[rule], estimate, finding }
  }
  const favouritism = (judge: string): Check => {
    const [estimate, limit] = [find(at('total', judge), 'favouritism'), rules.favouritism]
    const hasNoFavourite = estimate.undefinedBecause === 'no_own_models'
    const finding = hasNoFavourite ? 'met' : findingOf(estimate, -limit, limit)
    return { rule: 'favouritism', of: judge, threshold: limit, estimate, finding }
  }
  const criteria = study.measures
    .filter(({ kind }) => kind === 'criterion')
    .map(({ key }) => atLeast('criterion_ac2', find(at(key), 'ac2_quadratic'), key))

  // A table says nothing of safety, so it can refute a panel but never validate one.
  const checks = gate
    ? [
        atMost('missed_critical', gate.missed.length, gate.caught + gate.missed.length),
        atLeast('sensitivity', {
          ...find(at('critical'), 'sensitivity'),
          interval: gate.bounds && { ...gate.bounds, method: 'clopper_pearson' },
        }),
        atLeast('safety_agreement', find(at('critical'), 'exact')),
        atLeast('verdict_kappa', find(at('verdict'), 'kappa_quadratic')),
        ...criteria,
        ...membersOf(study.judges).map(({ id }) => favouritism(id)),
        atMost('eligibility_changes', consequence?.changes.length ?? 0, consequence?.compared ?? 0),
      ]
    : [atMost('missed_critical', 0, 0), ...criteria]
  const some = (finding: CheckResult) => checks.some((check) => check.finding === finding)
  return { finding: (['not_met', 'not_enough_evidence'] as const).find(some) ?? 'met', checks }
}
