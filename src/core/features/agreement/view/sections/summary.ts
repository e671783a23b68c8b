import { sumOf } from '#core/lib/collections'
import type { Check } from '../../conclusion'
import { conclusionPhrases as phrases } from '../../conclusion.phrases'
import { overall, THIN_SLICE } from '../../figures/estimate'
import { HUMAN, keyMeasures, PANEL } from '../../study/study'
import { words } from '../../words.phrases'
import type { Cell, Summary } from '../document'
import type { View } from '../view'
import { describeCheck, FINDING_TONES } from './checks'

const MOST_NAMED = 3

/** The first screenful: the answer, and why, in sentences that a committee can minute. */
export function summaryOf(view: View): Summary {
  const { t, study, report } = view
  const { finding, checks } = report.conclusion
  const failed = checks.filter((check) => check.finding === 'not_met')
  const open = checks.filter((check) => check.finding === 'not_enough_evidence')
  const unplanned = finding === 'met' && !study.plan
  const undecided = fewOf(
    view,
    open.map((check) => describeCheck(view, check).name),
  )
  const criteria = failed.filter(({ rule }) => rule === 'criterion_ac2')
  const failures = failed
    .filter((check) => criteria.indexOf(check) < 1)
    .map((check) =>
      check === criteria[0] ? weakCriteria(view, check, criteria) : failure(view, check),
    )
  const missesFirst = failed[0]?.rule === 'missed_critical' ? 1 : 0
  const labels = {
    exploratory: [!study.plan && t(phrases.exploratory)],
    provisional: [
      report.provisional && t(phrases.provisional),
      report.stale > 0 && t(phrases.stale, { count: report.stale }),
    ],
    simulated: [study.simulated && t(phrases.simulated)],
  }
  return {
    question: t(phrases.question),
    answer: t(phrases[unplanned ? 'metExploratory' : finding], {
      count: failed.length,
      of: checks.length,
    }),
    tone: unplanned ? 'warn' : FINDING_TONES[finding],
    reasons: study.panel
      ? [
          ...failures.toSpliced(missesFirst, 0, ...agreement(view)),
          ...(open.length ? [{ text: t(phrases.undecided, { rules: undecided }) }] : []),
          ...(study.source === 'table' ? [{ text: t(phrases.tableOnly) }] : []),
        ]
      : [{ text: t(study.judges.length ? phrases.noPanel : phrases.noJudges) }],
    labels: (['exploratory', 'provisional', 'simulated'] as const)
      .map((label) => ({ text: t(words[label]), detail: labels[label].filter(Boolean).join(' ') }))
      .filter(({ detail }) => detail),
    tiles: tilesOf(view),
  }
}

const ofPanel = ({ rater }: { rater: string }) => rater === PANEL

function fewOf({ t, list }: View, names: string[]) {
  const count = names.length - MOST_NAMED
  return list(count > 1 ? [...names.slice(0, MOST_NAMED), t(phrases.others, { count })] : names)
}

function failure(view: View, check: Check): Cell {
  const { t, report } = view
  const { name, required, format, drill } = describeCheck(view, check)
  if (check.rule === 'missed_critical') {
    const items = report.gates.find(ofPanel)?.missed ?? []
    const names = fewOf(view, items.map(view.itemName))
    const text = t(phrases.missed, { count: items.length, of: check.estimate.n, names })
    return { text, drill: { title: name, items } }
  }
  if (check.rule === 'eligibility_changes') {
    const subjects = report.consequences.find(ofPanel)?.changes.map(({ subject }) => subject) ?? []
    return { text: t(phrases.changes, { count: subjects.length, names: fewOf(view, subjects) }) }
  }
  const value = format(check.estimate.value ?? 0)
  return { text: t(phrases.fallsShort, { rule: name, value, required }), drill }
}

function weakCriteria(view: View, first: Check, checks: Check[]): Cell {
  const { required, format } = describeCheck(view, first)
  const names = checks.map(
    ({ of = '', estimate }) => `${view.measureName(of)} (${format(estimate.value ?? 0)})`,
  )
  return { text: view.t(phrases.weakCriteria, { required, names: view.list(names) }) }
}

/** The overall agreement, set against the subjects on which the panel is weakest. */
function agreement(view: View): Cell[] {
  const { t, study, percent } = view
  const keys = keyMeasures(study).flatMap((measure) => study.measures[measure]?.key ?? [])
  const figures = keys.map((key) => view.find(overall(HUMAN, PANEL, key), 'exact'))
  const share = sumOf(figures, ({ n, value = 0 }) => n * value) / sumOf(figures, ({ n }) => n)
  if (Number.isNaN(share)) return [{ text: t(phrases.noHumans) }]

  const slices = view.report.slices.filter(ofPanel).sort((a, b) => a.agreement - b.agreement)
  const weakest = slices
    .filter(({ slice, n }) => slice === 'subject' && n >= THIN_SLICE)
    .filter(({ agreement }) => agreement < share - 0.01)
    .slice(0, MOST_NAMED)
  const params = {
    share: percent(share),
    what: study.source === 'benchmark' ? 'verdict' : 'score',
    weakest: view.list(
      weakest.map(({ agreement, level }) =>
        t(phrases.weakOn, { share: percent(agreement), level }),
      ),
    ),
  }
  const short = slices.filter(({ calledOut }) => calledOut)
  const levels = fewOf(
    view,
    short.map(({ slice, level }) => view.levelName(slice, level)),
  )
  const sentences = [
    t(weakest.length ? phrases.agreesBut : phrases.agrees, params),
    ...(short.length ? [t(phrases.beyondChance, { levels })] : []),
  ]
  return [{ text: sentences.join(' ') }]
}

function tilesOf(view: View): Summary['tiles'] {
  const { t, report, number } = view
  const gate = report.gates.find(ofPanel)
  if (!gate) return []
  const { caught, cleared, missed, falseAlarms } = gate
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
