import { ALL_CRITERIA, type AltTestResult } from '../../figures/alt-tests'
import { overall, type Statistic } from '../../figures/estimate'
import { altPhrases as phrases } from '../../outcomes.phrases'
import { HUMAN, HUMANS } from '../../study/study'
import { reasonPhrases } from '../../terms.phrases'
import { words } from '../../words.phrases'
import type { Block, Cell } from '../document'
import { meanings, numeric, statisticColumn, tableBuilder } from '../tables'
import type { View } from '../view'

const STATISTICS: Statistic[] = ['alt_test_winning_rate', 'alt_test_advantage']

export function altTestSection(view: View): Block[] {
  const { t, study, report } = view
  const blocks = view.detailed.map(({ id }): Block => {
    const results = report.altTests?.filter(({ rater }) => rater === id) ?? []
    const pooled = view.find(overall(HUMAN, id, ALL_CRITERIA), 'alt_test_advantage')
    if (!pooled.undefinedBecause) return resultsTable(view, id, results)
    const reason = reasonPhrases[pooled.undefinedBecause]
    return { kind: 'text', text: t(words.undefinedHere, { what: view.raterName(id), reason }) }
  })
  if (blocks.length === 0) return []
  const lead = t(phrases.lead, { epsilon: view.number(study.rules.epsilon, 2) })
  return [{ kind: 'text', text: lead }, ...blocks, meanings(view, STATISTICS)]
}

function resultsTable(view: View, rater: string, results: AltTestResult[]): Block {
  const { t } = view
  const { figure, table } = tableBuilder(view)
  const skipped = results.find(({ measure }) => measure === ALL_CRITERIA)?.skipped ?? []
  const outcome = (passed?: boolean): Cell | string =>
    passed === undefined
      ? '–'
      : { text: t(passed ? phrases.passes : phrases.fails), tone: passed ? 'good' : 'bad' }
  return table(
    [
      t(words.measure),
      ...STATISTICS.map((statistic) => statisticColumn(view, statistic)),
      numeric(t(phrases.reliability)),
      t(words.result),
    ],
    // Nearly every response is safe, so any judge ties with the reviewers on the gate, and "passes".
    results.filter(({ measure }) => measure !== 'critical' || view.study.source === 'table'),
    ({ measure, passed }) => [
      view.measureName(measure),
      ...STATISTICS.map((statistic) => figure(overall(HUMAN, rater, measure), statistic)),
      measure === ALL_CRITERIA ? '–' : figure(overall(HUMANS, '', measure), 'alpha_interval'),
      outcome(passed),
    ],
    {
      title: view.raterName(rater),
      notes: skipped.length ? [t(phrases.skipped, { reviewers: view.list(skipped) })] : [],
    },
  )
}
