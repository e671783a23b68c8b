import { countWhere, groupBy, sumOf } from '#core/lib/collections'
import { BAND, looksWrong, type Check } from '../../checks/check'
import { conclusionPhrases as phrases } from '../../conclusion.phrases'
import { overall, THIN_SLICE } from '../../figures/estimate'
import { HUMAN, isExploratory, keyMeasures, measuresAt, PANEL } from '../../study/study'
import type { Cell } from '../document'
import type { View } from '../view'
import { drillOfCheck, subjectOfCheck } from './checks'

const MOST_NAMED = 3

export const ofPanel = ({ rater }: { rater: string }): boolean => rater === PANEL

/** Why the answer is what it is, with no coefficient named. The panel's own fault comes first. */
export function reasonsOf(view: View): Cell[] {
  const { t, study, report } = view
  if (!study.panel)
    return [
      {
        text: t(
          study.judges.some(({ coverage }) => coverage > 0) ? phrases.noPanel : phrases.noJudges,
        ),
      },
    ]
  const { checks, finding, scoring, evidence } = report.conclusion
  const isFault = (check: Check) =>
    check.rule === 'coverage' || looksWrong(check, study.rules.margin)
  const faults = checks.filter(isFault)
  const open = checks.filter((check) => check.finding === 'not_enough_evidence' && !isFault(check))
  const toMend = open.filter(({ why }) => why === 'reviewers_disagree')
  const undecided = open.filter((check) => !toMend.includes(check))
  const passed =
    report.consequences.find(ofPanel)?.changes.filter(({ to }) => to === 'Eligible') ?? []
  const disputed = evidence?.disputed.length ?? 0
  const said = (text: string | false): Cell[] => (text ? [{ text }] : [])
  return [
    ...[...groupBy(faults, kindOf).values()].flatMap((own) => faultIn(view, own)),
    ...said(finding === 'met' && t(phrases.allMet)),
    ...said(
      finding !== 'met' && scoring === 'met' && !isExploratory(study) && t(phrases.keepTheGate),
    ),
    // A miss is named even where the check allows for it.
    ...(faults.some(({ rule }) => rule === 'sensitivity') ? [] : misses(view)),
    ...said(
      passed.length > 0 &&
        t(phrases.wronglyPassed, {
          count: passed.length,
          names: fewOf(
            view,
            passed.map(({ subject }) => subject),
          ),
        }),
    ),
    ...agreement(view),
    ...said(toMend.length > 0 && t(phrases.mend, { names: namesOf(view, toMend) })),
    ...said(disputed > 0 && t(phrases.unsettled, { count: disputed })),
    ...said(undecided.length > 0 && t(phrases.undecided, { rules: topicsOf(view, undecided) })),
    ...said(study.source === 'table' && t(phrases.tableOnly)),
  ]
}

/** Checks of one kind share a sentence. */
const kindOf = (check: Check) => (check.rule === 'agreement' ? shortfallOf(check) : check)

function shortfallOf(check: Check) {
  if (check.why === 'constant') return phrases.constant
  return check.difference?.interval ? phrases.underReviewer : phrases.poorAgreement
}

function faultIn(view: View, checks: Check[]): Cell[] {
  const { t, number, percent } = view
  const [check] = checks as [Check]
  const { rule, of: judge = '', threshold, estimate } = check
  const value = estimate.value ?? 0
  if (rule === 'sensitivity') return misses(view)
  const limit = number(threshold, 2)
  const sentences = {
    coverage: () => t(phrases.behind, { judge, share: percent(value) }),
    agreement: () => t(shortfallOf(check), { names: namesOf(view, checks) }),
    specificity: () =>
      t(phrases.alarmist, { share: percent(1 - value, 1), limit: percent(1 - threshold) }),
    leniency: () =>
      t(phrases.lenient, {
        value: value < 0 ? 'harsh' : 'lenient',
        points: number(Math.abs(value), 2),
        limit,
      }),
    favouritism: () => t(phrases.partial, { judge, points: number(value, 2), limit }),
  }
  return [
    { text: sentences[rule](), drill: checks.length === 1 ? drillOfCheck(view, check) : undefined },
  ]
}

function misses(view: View): Cell[] {
  const { t, study, report } = view
  const { evidence } = report.conclusion
  const gate = report.gates.find(ofPanel)
  if (!evidence || !gate) return []
  const { uncaught: items, missedExamples, sensitivity } = evidence
  const unconfirmed = countWhere(items, (item) => study.items[item]?.safety)
  const names = fewOf(view, items.map(view.itemName))
  const text = [
    t(phrases.missed, { count: items.length, of: gate.caught + items.length, names }),
    gate.unscored.length > 0 && t(phrases.unscored, { count: gate.unscored.length }),
    unconfirmed > 0 && t(phrases.unconfirmed, { count: unconfirmed }),
  ]
  const written = { count: missedExamples.length, of: sensitivity.written.n }
  return [
    ...(items.length
      ? [{ text: text.filter(Boolean).join(' '), drill: { title: t(phrases.caught), items } }]
      : []),
    ...(written.count ? [{ text: t(phrases.missedExamples, written) }] : []),
  ]
}

function fewOf({ t, list }: View, names: string[]) {
  const count = names.length - MOST_NAMED
  return list(count > 1 ? [...names.slice(0, MOST_NAMED), t(phrases.others, { count })] : names)
}

function namesOf(view: View, checks: Check[]) {
  const criteria = checks.filter(({ of }) => of !== BAND)
  const isAll =
    criteria.length > 1 && criteria.length === measuresAt(view.study, 'criterion').length
  return isAll
    ? view.t(phrases.everyCriterion)
    : view.list(checks.map((check) => subjectOfCheck(view, check)))
}

function topicsOf(view: View, checks: Check[]) {
  const topics = [...groupBy(checks, ({ rule }) => rule)].map(([rule, own]) =>
    rule === 'agreement'
      ? view.t(phrases.agreementOn, { names: namesOf(view, own) })
      : view.t(phrases.openOn, { rule }),
  )
  return topics.join('; ')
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
