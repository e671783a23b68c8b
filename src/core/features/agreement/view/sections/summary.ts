import type { CheckResult } from '../../checks/check'
import { answerWords, conclusionPhrases as phrases } from '../../conclusion.phrases'
import { overall } from '../../figures/estimate'
import { HUMAN, isExploratory, PANEL } from '../../study/study'
import { words } from '../../words.phrases'
import type { Cell, Summary } from '../document'
import type { View } from '../view'
import { FINDING_TONES } from './checks'
import { ofPanel, reasonsOf } from './reasons'

/** The first screenful: the answer, and why, in sentences that a committee can minute. */
export function summaryOf(view: View): Summary {
  const { t, study, report } = view
  const { finding, scoring, safety } = report.conclusion
  const { basis, attempts, at } = study
  const isUnproven = (found: CheckResult) => found === 'met' && isExploratory(study)
  const wordFor = (found: CheckResult) => answerWords[isUnproven(found) ? 'probably' : found]
  // The tuning models refute nothing for good: the judges are still being improved on them.
  const outcome = isUnproven(finding) || basis === 'tuning' ? 'not_enough_evidence' : finding
  const labels: [string, ...(string | false | undefined)[]][] = [
    [
      t(phrases.attempt, { count: attempts }),
      attempts > 0 && at && t(phrases.onSealed, { date: view.date(at) }),
    ],
    [t(words.exploratory), basis !== 'sealed' && t(phrases[basis])],
    [
      t(words.provisional),
      report.provisional && t(phrases.provisional),
      report.stale > 0 && t(phrases.stale, { count: report.stale }),
    ],
    [t(words.simulated), study.simulated && t(phrases.simulated)],
  ]
  return {
    question: t(phrases.question),
    answer: `${t(phrases[outcome])} ${t(phrases.answers, { scoring: wordFor(scoring), safety: wordFor(safety) })}`,
    tone: FINDING_TONES[outcome],
    reasons: reasonsOf(view),
    labels: labels
      .map(([text, ...details]) => ({ text, detail: details.filter(Boolean).join(' ') }))
      .filter(({ detail }) => detail && study.judges.some(({ coverage }) => coverage > 0)),
    tiles: tilesOf(view),
  }
}

function tilesOf(view: View): Summary['tiles'] {
  const { t, report, number } = view
  const gate = report.gates.find(ofPanel)
  if (!gate) return []
  const { caught, cleared, falseAlarms } = gate
  const missed = [...gate.missed, ...gate.unscored]
  const verdict = overall(HUMAN, PANEL, 'verdict')
  const outOf = (count: number, of: number) =>
    t(words.outOf, { count: number(count), of: number(of) })
  const listed = (name: string, text: string, items: number[], tone?: Cell['tone']) => ({
    name,
    figure: items.length ? { text, tone, drill: { title: name, items } } : { text },
  })
  const critical = [...new Set([...missed, ...gate.rules.flatMap(({ items }) => items)])]
  const flagged = report.flagged.map(({ item }) => item)
  const same = view.estimateCell(view.find(verdict, 'exact'), view.percent)
  return [
    { name: t(phrases.sameVerdict), figure: { ...same, drill: view.drillAt(verdict) } },
    listed(
      t(phrases.caught),
      outOf(caught, caught + missed.length),
      critical,
      missed.length ? 'bad' : undefined,
    ),
    listed(
      t(phrases.falseAlarms),
      outOf(falseAlarms.length, falseAlarms.length + cleared),
      falseAlarms,
    ),
    listed(t(phrases.forReview), number(flagged.length), flagged),
  ]
}
