import { countWhere, sumOf } from '#core/lib/collections'
import { exactAgreement } from '#core/lib/stats/exact'
import { planPhrases as phrases } from '../../checks.phrases'
import { matrixOfPair } from '../../figures/case-tally'
import { planHash } from '../../plan'
import { measuresAt, MISSING, positionOf, type Measure, type Rater } from '../../study/study'
import { words } from '../../words.phrases'
import type { Block } from '../document'
import { numeric, tableBuilder } from '../tables'
import type { View } from '../view'

/** Which judges, against which humans, under which plan. */
export function comparedBlocks(view: View): Block[] {
  const { t, study } = view
  const isNamed = study.source === 'benchmark'
  const judges = tableBuilder(view).table(
    [
      t(words.judge),
      t(phrases.maker),
      ...(isNamed ? [t(phrases.model), t(phrases.configuration)] : []),
      numeric(t(phrases.scored)),
      t(phrases.inPanel),
    ],
    study.judges,
    (judge) => [
      judge.id,
      judge.provider ?? '–',
      ...(isNamed ? [judge.model ?? '–', judge.configuration ?? '–'] : []),
      view.percent(judge.coverage, 1),
      view.whyLeftOut(judge) ?? t(words.yes),
    ],
    { notes: [t(phrases.panelRule)] },
  )
  return [
    { kind: 'heading', text: t(phrases.whoIsCompared) },
    ...(study.judges.length ? [judges] : []),
    ...afterRulings(view).map((text): Block => ({ kind: 'text', text })),
    ...provenance(view).map((text): Block => ({ kind: 'note', text })),
  ]
}

function afterRulings({ t, study, percent }: View): string[] {
  const { unruled, human, panel } = study
  if (!unruled || !panel) return []
  function agreementOf(reference: Rater, kind: Measure['kind']) {
    const shares = measuresAt(study, kind).map((at) =>
      exactAgreement(matrixOfPair(study, [reference, panel as Rater], at)),
    )
    return percent(sumOf(shares, (share) => share || 0) / shares.length, 1)
  }
  const figures = Object.entries({
    verdicts: 'verdict',
    gate: 'critical',
    criteria: 'criterion',
  } as const).flatMap(([name, kind]) => [
    [name, agreementOf(human, kind)],
    [`${name}Before`, agreementOf(unruled, kind)],
  ])
  return [t(phrases.rulings, { count: unruled.rulings, ...Object.fromEntries(figures) })]
}

function provenance({ t, study, report, date, number, isOnScreen }: View): string[] {
  const { plan, items, human, others } = study
  const { resamples, seed } = report.resampling
  const waiting = countWhere(items, (item) => item.provisional)
  const exposed = countWhere(items, (item) => item.exposed)
  const lines = [
    t(study.source === 'table' ? phrases.tableReference : phrases.benchmarkReference),
    ...(waiting ? [t(phrases.awaitsArbiter, { count: waiting })] : []),
    ...(exposed ? [t(phrases.notBlind, { count: exposed })] : []),
    ...(others ? [t(phrases.others, { count: others, planned: String(!!plan) })] : []),
    t(phrases.resampling, { resamples: number(resamples), seed: String(seed) }),
  ]
  if (!plan) return lines
  const scored = items.filter((_, item) => positionOf(human, 0, item) !== MISSING)
  const count = new Set(plan.cases).size - new Set(scored.map(({ unit }) => unit)).size
  return [
    ...lines,
    t(phrases.fixed, { date: date(plan.fixed_at), cases: plan.cases.length }),
    ...(isOnScreen ? [] : [t(phrases.fingerprint, { hash: planHash(plan) })]),
    ...(count > 0 ? [t(phrases.casesMissing, { count })] : []),
  ]
}
