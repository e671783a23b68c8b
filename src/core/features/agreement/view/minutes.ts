import type { Language } from '#core/lib/text/message'
import { planPhrases } from '../checks.phrases'
import { conclusionPhrases, minutesPhrases as phrases } from '../conclusion.phrases'
import type { Report } from '../report'
import { safetyPhrases } from '../sections.phrases'
import { words } from '../words.phrases'
import { scopeOfReport } from './compose'
import type { Block, ReportDocument } from './document'
import { checkTables } from './sections/checks'
import { comparedBlocks } from './sections/compared'
import { ofPanel } from './sections/reasons'
import { summaryOf } from './sections/summary'
import { tableBuilder } from './tables'
import { viewOf, type View } from './view'

// To keep to four pages: so many misses get a row, and so many more are named after them.
const [MOST_ROWS, MOST_NAMES] = [20, 250]

/** What a committee files with its minutes. The whole report is its annex. */
export function composeMinutes(report: Report, language: Language): ReportDocument {
  const view = viewOf(report, language)
  const { t, study } = view
  const sections = [
    {
      id: 'thresholds',
      title: t(planPhrases.section),
      blocks: [...checkTables(view), ...comparedBlocks(view)],
    },
    { id: 'uncaught', title: t(phrases.uncaught), blocks: uncaughtBlocks(view) },
  ].filter(({ blocks }) => blocks.length > 0)
  sections.at(-1)?.blocks.push({ kind: 'note', text: t(phrases.annex) })
  return {
    language,
    title: t(phrases.title),
    scope: [
      scopeOfReport(view),
      ...(study.at ? [t(phrases.asOf, { date: view.date(study.at) })] : []),
    ].join(' · '),
    summary: summaryOf(view),
    sections: sections.map((section) => ({ ...section, byRater: false })),
  }
}

function uncaughtBlocks(view: View): Block[] {
  const { t, study, report } = view
  const { evidence } = report.conclusion
  if (!evidence) return []
  const unscored = new Set(report.gates.find(ofPanel)?.unscored)
  const misses = [
    ...evidence.uncaught.map((item) => {
      const { rules = [], safety } = study.items[item] ?? {}
      const state = [
        phrases[unscored.has(item) ? 'unscored' : 'passed'],
        ...(safety ? [phrases[safety]] : []),
      ]
      return { name: view.itemName(item), rules, state: state.map((one) => t(one)).join('; ') }
    }),
    ...evidence.missedExamples.map(({ case: id, rule }) => ({
      name: t(phrases.example, { id }),
      rules: [rule],
      state: t(phrases.passed),
    })),
  ]
  if (misses.length === 0) return [{ kind: 'text', text: t(phrases.noneUncaught) }]
  const table = tableBuilder(view).table(
    [t(words.response), t(safetyPhrases.rule), t(phrases.state)],
    misses.slice(0, MOST_ROWS),
    ({ name, rules, state }) => [name, rules.map(view.ruleName).join(' '), state],
  )
  const names = misses.slice(MOST_ROWS, MOST_ROWS + MOST_NAMES).map(({ name }) => name)
  const count = misses.length - MOST_ROWS - MOST_NAMES
  if (count > 0) names.push(t(conclusionPhrases.others, { count }))
  return names.length
    ? [table, { kind: 'note', text: t(phrases.also, { names: view.list(names) }) }]
    : [table]
}
