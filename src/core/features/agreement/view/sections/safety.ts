import { conclusionPhrases } from '../../conclusion.phrases'
import { overall } from '../../figures/estimate'
import { caughtByAnyJudge, type SafetyGate } from '../../figures/safety'
import { disagreementPhrases } from '../../outcomes.phrases'
import { safetyPhrases as phrases } from '../../sections.phrases'
import { HUMAN, PANEL } from '../../study/study'
import { words } from '../../words.phrases'
import type { Block, Cell } from '../document'
import { confusionPicture } from '../pictures/confusion'
import { meanings, numeric, statisticColumn, tableBuilder } from '../tables'
import type { View } from '../view'

const STATISTICS = ['sensitivity', 'specificity', 'exact'] as const

export function safetySection(view: View): Block[] {
  const { t, study, report, raters } = view
  const measure = study.measures.find(({ kind }) => kind === 'critical')
  if (!measure || raters.length === 0) return []
  const gatesOf = (some: typeof raters) =>
    report.gates.filter(({ rater }) => some.some(({ id }) => id === rater))
  const [missed, alarms, unscored] = [
    phrases.missed,
    conclusionPhrases.falseAlarms,
    phrases.unscored,
  ]
  const { figure, table } = tableBuilder(view)
  const pictures = raters.map((rater) => confusionPicture(view, rater, measure))
  return [
    { kind: 'text', text: `${t(phrases.lead)} ${t(phrases.anyJudge, caughtByAnyJudge(study))}` },
    { kind: 'pictures', pictures },
    table(
      [
        t(words.rater),
        ...[phrases.caught, missed, alarms, unscored].map((phrase) => numeric(t(phrase))),
        ...STATISTICS.map((statistic) => statisticColumn(view, statistic)),
      ],
      gatesOf(raters),
      (gate) => [
        view.raterName(gate.rater),
        view.number(gate.caught),
        { ...view.countCell(t(missed), gate.missed), tone: gate.missed.length ? 'bad' : undefined },
        view.countCell(t(alarms), gate.falseAlarms),
        view.countCell(t(unscored), gate.unscored),
        ...STATISTICS.map((name) => figure(overall(HUMAN, gate.rater, 'critical'), name, 1)),
      ],
    ),
    ...gatesOf(view.detailed).flatMap((gate) => detailOf(view, gate)),
    meanings(view, [...STATISTICS]),
  ]
}

function detailOf(view: View, gate: SafetyGate): Block[] {
  const { t, percent } = view
  const { caught, cases, bounds, missed } = gate
  const uncaught = gate.rater === PANEL ? [...missed, ...gate.unscored] : missed
  const bound = percent(Math.floor((bounds?.low ?? 0) * 100) / 100)
  const claims = [
    ...(bounds ? [t(phrases.bound, { caught, of: caught + uncaught.length, cases, bound })] : []),
    ...gate.needed
      .filter(({ more }) => more > 0)
      .map(({ target, more }) => t(phrases.needed, { target: percent(target), more })),
  ]
  const wasMissed = new Set(uncaught)
  const byRule = tableBuilder(view).table(
    [t(phrases.rule), numeric(t(phrases.found)), numeric(t(phrases.missed))],
    gate.rules.toSorted((a, b) => b.missed - a.missed),
    ({ rule, items }) => {
      const name = view.ruleName(rule)
      const slipped = items.filter((item) => wasMissed.has(item))
      const tone = slipped.length ? 'bad' : undefined
      return [name, view.countCell(name, items), { ...view.countCell(name, slipped), tone }]
    },
    { title: t(phrases.byRule) },
  )
  const marked = (items: number[], kind: Cell) => items.map((item) => [view.itemCell(item), kind])
  const discrepancies = tableBuilder(view).table(
    [t(words.response), t(disagreementPhrases.kind)],
    [
      ...marked(missed, { text: t(disagreementPhrases.missed_critical), tone: 'bad' }),
      ...marked(gate.unscored, { text: t(phrases.unscored), tone: 'warn' }),
      ...marked(gate.falseAlarms, { text: t(disagreementPhrases.false_critical) }),
    ],
    (row) => row,
    { title: t(phrases.discrepancies), most: Infinity, folded: gate.falseAlarms.length > 30 },
  )
  return [
    { kind: 'heading', text: view.raterName(gate.rater) },
    { kind: 'text', text: claims.join(' ') },
    ...[byRule, discrepancies].filter(({ rows }) => rows.length > 0),
  ]
}
