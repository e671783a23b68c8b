import { planPhrases } from '../checks.phrases'
import { conclusionPhrases } from '../conclusion.phrases'
import * as outcomes from '../outcomes.phrases'
import * as sections from '../sections.phrases'
import type { Language } from '#core/lib/text/message'
import type { Report } from '../report'
import type { ReportDocument } from './document'
import { altTestSection } from './sections/alt-test'
import { biasSection } from './sections/bias'
import { boardsSection } from './sections/boards'
import { checksSection } from './sections/checks'
import { disagreementsSection, reviewSection } from './sections/lists'
import { safetySection } from './sections/safety'
import { scoresSection } from './sections/scores'
import { slicesSection } from './sections/slices'
import { summaryOf } from './sections/summary'
import { viewOf, type View } from './view'

/** In reading order. Those that `wait` are left out until the report is complete. */
const SECTIONS = [
  { id: 'thresholds', phrases: planPhrases, blocksOf: checksSection },
  { id: 'safety', phrases: sections.safetyPhrases, blocksOf: safetySection },
  { id: 'criteria', phrases: sections.scorePhrases, blocksOf: scoresSection, wait: true },
  { id: 'slices', phrases: sections.slicePhrases, blocksOf: slicesSection, wait: true },
  { id: 'favouritism', phrases: sections.biasPhrases, blocksOf: biasSection, wait: true },
  { id: 'leaderboard', phrases: outcomes.boardPhrases, blocksOf: boardsSection },
  { id: 'stand-in', phrases: outcomes.altPhrases, blocksOf: altTestSection, wait: true },
  { id: 'review', phrases: outcomes.reviewPhrases, blocksOf: reviewSection },
  {
    id: 'disagreements',
    phrases: outcomes.disagreementPhrases,
    blocksOf: disagreementsSection,
    wait: true,
  },
]

const COMMON = ['thresholds', 'favouritism', 'review']

/** With a `focus`, only that rater gets pictures and tables of its own; without, every one does. */
export function composeReport(report: Report, language: Language, focus?: string): ReportDocument {
  const view = viewOf(report, language, focus)
  return {
    language,
    title: view.t(conclusionPhrases.title),
    scope: scopeOfReport(view),
    summary: summaryOf(view),
    sections: SECTIONS.filter(({ wait }) => !wait || report.altTests)
      .map(({ id, phrases, blocksOf }) => ({
        id,
        byRater: !COMMON.includes(id),
        title: view.t(phrases.section),
        blocks: blocksOf(view),
      }))
      .filter(({ blocks }) => blocks.length > 0),
  }
}

export function scopeOfReport({ t, study: { title, items, reviewers, judges } }: View): string {
  return t(conclusionPhrases.scope, {
    title,
    items: items.length,
    cases: new Set(items.flatMap((item) => item.case ?? [])).size,
    reviewers: reviewers.length,
    judges: judges.length,
  })
}
