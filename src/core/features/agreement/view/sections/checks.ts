import { countWhere } from '#core/lib/collections'
import { LOCALES } from '#core/lib/text/message'
import type { Check, CheckResult } from '../../conclusion'
import { planPhrases as phrases, ruleMeanings } from '../../conclusion.phrases'
import { overall } from '../../figures/estimate'
import { planHash } from '../../plan'
import { HUMAN, MISSING, PANEL, positionOf } from '../../study/study'
import { words } from '../../words.phrases'
import type { Block, Tone } from '../document'
import { numeric, tableBuilder } from '../tables'
import type { View } from '../view'

export const FINDING_TONES: Record<CheckResult, Tone> = {
  met: 'good',
  not_met: 'bad',
  not_enough_evidence: 'warn',
}

/** A check in words: its name, how its figures are written, and what it asks for. */
export function describeCheck(view: View, { rule, of = '', threshold }: Check) {
  const isCount = rule === 'missed_critical' || rule === 'eligibility_changes'
  const isShare = rule === 'sensitivity' || rule === 'safety_agreement'
  const format = (value: number) =>
    isShare ? view.percent(value, 1) : view.number(value, isCount ? 0 : 2)
  const sign = rule === 'favouritism' ? '±' : isCount ? (threshold ? '≤ ' : '') : '≥ '
  const isCriterion = rule === 'criterion_ac2'
  const measure = { verdict_kappa: 'verdict', favouritism: 'total', eligibility_changes: 'verdict' }
  const measured = isCriterion ? of : (measure[rule as keyof typeof measure] ?? 'critical')
  return {
    name: view.t(phrases[rule], { of: isCriterion ? view.measureName(of) : of }),
    required: sign + format(threshold),
    format,
    drill: view.drillAt(overall(HUMAN, rule === 'favouritism' ? of : PANEL, measured)),
  }
}

export function checksSection(view: View): Block[] {
  const { t, report, study } = view
  const { checks } = report.conclusion
  const { estimate, table } = tableBuilder(view)
  const thresholds = table(
    [
      t(phrases.threshold),
      numeric(t(phrases.required)),
      numeric(t(phrases.observed)),
      t(words.result),
    ],
    checks,
    (check) => {
      const { name, required, format, drill } = describeCheck(view, check)
      const observed = estimate(check.estimate, name, format)
      const finding = { text: t(phrases[check.finding]), tone: FINDING_TONES[check.finding] }
      return [name, required, check.estimate.n ? { ...observed, drill } : observed, finding]
    },
    { notes: study.source === 'benchmark' ? [t(phrases.oneSided)] : [] },
  )
  const judges = tableBuilder(view).table(
    [t(words.judge), t(phrases.maker), numeric(t(phrases.scored)), t(phrases.inPanel)],
    study.judges,
    (judge) => [
      judge.id,
      judge.provider ?? '–',
      view.percent(judge.coverage, 1),
      view.whyLeftOut(judge) ?? t(words.yes),
    ],
    { notes: [t(phrases.panelRule)] },
  )
  return [
    ...(checks.length
      ? [{ kind: 'text', text: t(phrases.how) } as const, thresholds, rulesExplained(view, checks)]
      : []),
    { kind: 'heading', text: t(phrases.whoIsCompared) },
    ...(study.judges.length ? [judges] : []),
    ...provenance(view).map((text): Block => ({ kind: 'note', text })),
  ]
}

function rulesExplained({ t }: View, checks: Check[]): Block {
  const terms = [...new Set(checks.map(({ rule }) => rule))].map((rule) => ({
    text: t(phrases[rule], {
      of: rule === 'favouritism' ? phrases.anyJudge : phrases.anyCriterion,
    }),
    detail: t(ruleMeanings[rule]),
  }))
  return { kind: 'terms', title: t(words.meanings), terms }
}

function provenance({ t, study, report, language, number, isOnScreen }: View): string[] {
  const { plan, items, human } = study
  const { resamples, seed } = report.resampling
  const waiting = countWhere(items, (item) => item.provisional)
  const exposed = countWhere(items, (item) => item.exposed)
  const lines = [
    t(study.source === 'table' ? phrases.tableReference : phrases.benchmarkReference),
    ...(waiting ? [t(phrases.awaitsArbiter, { count: waiting })] : []),
    ...(exposed ? [t(phrases.notBlind, { count: exposed })] : []),
    t(phrases.resampling, { resamples: number(resamples), seed: String(seed) }),
  ]
  if (!plan) return lines
  const format = new Intl.DateTimeFormat(LOCALES[language], { dateStyle: 'long', timeZone: 'UTC' })
  const date = format.format(new Date(plan.fixed_at))
  const scored = items.filter((_, item) => positionOf(human, 0, item) !== MISSING)
  const count = new Set(plan.cases).size - new Set(scored.map(({ unit }) => unit)).size
  return [
    ...lines,
    t(phrases.fixed, { date, cases: plan.cases.length }),
    ...(isOnScreen ? [] : [t(phrases.fingerprint, { hash: planHash(plan) })]),
    ...(count > 0 ? [t(phrases.casesMissing, { count })] : []),
  ]
}
