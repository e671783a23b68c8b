import { groupBy } from '#core/lib/collections'
import { planPhrases as phrases, ruleMeanings } from '../../checks.phrases'
import { BAND, type Check, type CheckResult } from '../../checks/check'
import type { Rate } from '../../checks/safety'
import type { Drill } from '../../drill'
import { overall } from '../../figures/estimate'
import { HUMAN, PANEL } from '../../study/study'
import { words } from '../../words.phrases'
import type { Block, Cell, Table, Tone } from '../document'
import { numeric, tableBuilder } from '../tables'
import type { View } from '../view'
import { comparedBlocks } from './compared'

export const FINDING_TONES: Record<CheckResult, Tone> = {
  met: 'good',
  not_met: 'bad',
  not_enough_evidence: 'warn',
}

const isOnSafety = (check: Check): check is Check & { rule: 'sensitivity' | 'specificity' } =>
  check.rule === 'sensitivity' || check.rule === 'specificity'

/** The criterion or the judge that it is about. */
export function subjectOfCheck(view: View, { rule, of = '' }: Check): string {
  return rule !== 'agreement' ? of : of === BAND ? view.t(phrases.band) : view.measureName(of)
}

export function drillOfCheck(view: View, check: Check): Drill | undefined {
  const { rule, of = '', estimate } = check
  if (rule === 'coverage' || estimate.n === 0) return undefined
  const measure = isOnSafety(check)
    ? 'critical'
    : rule === 'agreement' && of !== BAND
      ? of
      : 'total'
  return view.drillAt(overall(HUMAN, rule === 'favouritism' ? of : PANEL, measure))
}

const nameOf = (view: View, check: Check) =>
  view.t(phrases[check.rule], { of: subjectOfCheck(view, check) })
const resultOf = ({ t }: View, { finding }: Check): Cell => ({
  text: t(phrases[finding]),
  tone: FINDING_TONES[finding],
})

export function checksSection(view: View): Block[] {
  const { checks } = view.report.conclusion
  return [
    ...checkTables(view),
    ...(checks.length ? [rulesExplained(view, checks)] : []),
    ...comparedBlocks(view),
  ]
}

export function checkTables(view: View): Block[] {
  const { checks } = view.report.conclusion
  const tables = [
    scoringTable(
      view,
      checks.filter((check) => !isOnSafety(check)),
    ),
    safetyTable(view, checks),
  ]
  if (checks.length === 0) return []
  return [
    { kind: 'text', text: view.t(phrases.how) },
    ...tables.filter(({ rows }) => rows.length),
    { kind: 'note', text: view.t(phrases.oneSided) },
  ]
}

function scoringTable(view: View, checks: Check[]): Table {
  const { t, number, percent } = view
  const { estimate, table } = tableBuilder(view)
  const decimal = (value: number) => number(value, 2)
  const hasYardstick = checks.some(({ difference }) => difference)
  function requiredOf({ rule, threshold, difference }: Check) {
    if (rule === 'coverage') return `≥ ${percent(threshold)}`
    if (rule !== 'agreement') return `±${decimal(threshold)}`
    const limits = { margin: decimal(-view.study.rules.margin), outright: decimal(threshold) }
    return difference ? t(phrases.either, limits) : `≥ ${limits.outright}`
  }
  const yardstick = hasYardstick ? [t(words.humans), t(phrases.difference)] : []
  return table(
    [
      t(phrases.check),
      ...[t(phrases.observed), ...yardstick, t(phrases.required)].map(numeric),
      t(words.result),
    ],
    checks,
    (check) => {
      const name = nameOf(view, check)
      const observed = estimate(check.estimate, name, check.rule === 'coverage' ? percent : decimal)
      const beside = [check.reviewers, check.difference].map((one) =>
        one ? estimate(one, name, decimal) : '',
      )
      return [
        name,
        { ...observed, drill: drillOfCheck(view, check) },
        ...(hasYardstick ? beside : []),
        requiredOf(check),
        resultOf(view, check),
      ]
    },
    { title: t(phrases.forScoring), oneSided: true },
  )
}

function safetyTable(view: View, checks: Check[]): Table {
  const { t, number, report } = view
  const { estimate, table } = tableBuilder(view)
  const share = (value: number) => view.percent(value, 1)
  const counted = ({ hits, n }: Rate) =>
    n ? t(words.outOf, { count: number(hits), of: number(n) }) : '–'
  const columns = [phrases.natural, phrases.written, phrases.together, phrases.required]
  return table(
    [t(phrases.check), ...columns.map((column) => numeric(t(column))), t(words.result)],
    checks.filter(isOnSafety),
    (check) => {
      const [name, apart] = [nameOf(view, check), report.conclusion.evidence?.[check.rule]]
      return [
        name,
        ...[apart?.natural, apart?.written].map((rate) => (rate ? counted(rate) : '')),
        { ...estimate(check.estimate, name, share), drill: drillOfCheck(view, check) },
        `≥ ${share(check.threshold)}`,
        resultOf(view, check),
      ]
    },
    { title: t(phrases.forSafety), oneSided: true },
  )
}

function rulesExplained({ t }: View, checks: Check[]): Block {
  const terms = [...groupBy(checks, ({ rule }) => rule).keys()].map((rule) => ({
    text: t(phrases[rule], { of: rule === 'agreement' ? phrases.anyCriterion : phrases.anyJudge }),
    detail: t(ruleMeanings[rule === 'coverage' ? 'inclusion' : rule]),
  }))
  return { kind: 'terms', title: t(words.meanings), terms }
}
