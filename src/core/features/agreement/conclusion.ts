import { countWhere } from '#core/lib/collections'
import type { Resampler } from '#core/lib/stats/resampler'
import { looksWrong, type Check, type CheckResult, type Question } from './checks/check'
import { safetyChecks, type SafetyEvidence } from './checks/safety'
import { scoringChecks } from './checks/scoring'
import { hasCoverage, membersOf } from './study/panel'
import type { Study } from './study/study'

export interface Conclusion extends Record<Question, CheckResult> {
  /** The weaker of the two answers. */
  finding: CheckResult
  /** The faults first, each before those that it may have caused. */
  checks: Check[]
  /** A rating table has none, so it can refute a panel but never validate one. */
  evidence?: SafetyEvidence
}

const OPEN = 'not_enough_evidence'

function weakest(findings: CheckResult[]): CheckResult {
  if (findings.includes('not_met')) return 'not_met'
  return findings.length === 0 || findings.includes(OPEN) ? OPEN : 'met'
}

export function conclude(study: Study, resampler: Resampler): Conclusion {
  const { panel, rules } = study
  if (!panel) return { finding: OPEN, scoring: OPEN, safety: OPEN, checks: [] }
  const behind = membersOf(study.judges)
    .filter((judge) => !hasCoverage(judge, rules.inclusion))
    .map(({ id, coverage }): Check => {
      const estimate = { n: study.items.length, value: coverage }
      return {
        rule: 'coverage',
        of: id,
        threshold: rules.inclusion,
        estimate,
        cases: 0,
        finding: OPEN,
      }
    })
  // Until the plan's judges have all finished, it is not yet the plan's panel.
  const settled = (checks: Check[] = []) =>
    behind.length ? checks.map((check): Check => ({ ...check, finding: OPEN })) : checks
  const { checks: ofSafety, evidence } =
    study.source === 'table' ? { checks: [], evidence: undefined } : safetyChecks(study, panel)
  const [onScoring, onSafety] = [settled(scoringChecks(study, panel, resampler)), settled(ofSafety)]
  const [scoring = OPEN, safety = OPEN] = [onScoring, onSafety].map((checks) =>
    weakest(checks.map(({ finding }) => finding)),
  )
  const checks = [...behind, ...faultsFirst(study, [...onSafety, ...onScoring])]
  return { finding: weakest([scoring, safety]), scoring, safety, checks, evidence }
}

/**
 * One fault fails several checks. A constant score also shifts the total, a favourite makes the
 * other judges look partial, a shift lowers agreement, and noise on a short scale shifts the mean.
 */
function faultsFirst({ rules }: Study, checks: Check[]): Check[] {
  const agreements = checks.filter(({ rule }) => rule === 'agreement')
  const scatters = ({ correlation = 0, reviewers }: Check) =>
    correlation < (reviewers?.value ?? rules.outright) - rules.margin
  const isNoisy = 2 * countWhere(agreements, scatters) >= agreements.length
  const causes = [
    'sensitivity',
    'specificity',
    'constant',
    'favouritism',
    ...(isNoisy ? ['agreement'] : []),
    'leniency',
    'agreement',
  ]
  const gravity = (check: Check) =>
    check.finding === 'met'
      ? 3
      : check.finding === 'not_met'
        ? 0
        : looksWrong(check, rules.margin)
          ? 1
          : 2
  const cause = ({ rule, why }: Check) => causes.indexOf(why === 'constant' ? why : rule)
  const size = ({ rule, estimate }: Check) =>
    rule === 'favouritism' ? Math.abs(estimate.value ?? 0) : 0
  return checks.toSorted(
    (a, b) => gravity(a) - gravity(b) || cause(a) - cause(b) || size(b) - size(a),
  )
}
