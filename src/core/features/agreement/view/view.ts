import { oncePerObject } from '#core/lib/collections'
import { LOCALES, say, type Language, type Localized, type Params } from '#core/lib/text/message'
import { formatNumber, formatPercent } from '#core/lib/text/numbers'
import { VERDICTS } from '#core/model/verdict'
import type { Drill } from '../drill'
import { ALL_CRITERIA } from '../figures/alt-tests'
import { rowFinder, type Estimate, type Place, type Statistic } from '../figures/estimate'
import type { Report } from '../report'
import { membersOf, type Seat } from '../study/panel'
import { automaticRaters, HUMAN, HUMANS, PANEL } from '../study/study'
import type { Measure, Slice, Study } from '../study/study'
import { methodNames, reasonPhrases, statisticNames } from '../terms.phrases'
import { words } from '../words.phrases'
import type { Cell } from './document'

const SHARES: Statistic[] = [
  'exact',
  'within_one',
  'sensitivity',
  'specificity',
  'alt_test_winning_rate',
  'alt_test_advantage',
]

const finderOf = oncePerObject(rowFinder)

/** Whether a subject answered a case twice. A benchmark's items are in order of case and subject. */
const hasRepeats = oncePerObject(({ items }: Study) =>
  items.some(
    (item, at) => item.unit === items[at + 1]?.unit && item.subject === items[at + 1]?.subject,
  ),
)

/** A panel of one is its judge, who is then not shown a second time. */
export function shownRaters(study: Study) {
  const members = membersOf(study.judges)
  return automaticRaters(study).filter((rater) => members.length !== 1 || rater !== members[0])
}

/** How a study's raters, scores and responses are called in one language. */
export function namesOf(study: Study, language: Language) {
  // Every cell of a report names its raters and its measure.
  const plain = oncePerObject((text: Localized) => say(text, language))
  const t = (text: Localized, params?: Params) =>
    params ? say(text, language, params) : plain(text)
  const members = membersOf(study.judges)
  const sole = members.length === 1 ? members[0] : undefined
  return {
    t,
    list: (parts: string[]) => new Intl.ListFormat(LOCALES[language]).format(parts),
    raterName(id: string) {
      if (id === PANEL && sole) return t(words.panelOf, { judge: sole.id })
      return id === HUMAN || id === HUMANS || id === PANEL ? t(words[id]) : id
    },
    measureName(key: string) {
      const measure = study.measures.find((entry) => entry.key === key)
      if (!measure) return key === ALL_CRITERIA ? t(words.all_criteria) : key
      return measure.kind === 'criterion'
        ? (measure.name?.[language] ?? key)
        : t(words[measure.kind])
    },
    scoreName({ kind, scale }: Measure, position: number) {
      const [score, verdict] = [scale[position], VERDICTS[position]]
      if (score === undefined) return '–'
      if (kind === 'critical') return t(score ? words.yes : words.no)
      if (kind === 'verdict' && verdict) return t(words[verdict])
      return formatNumber(score, language, Number.isInteger(score) ? 0 : 2)
    },
    ruleName(rule: string) {
      const generic = study.names.rule?.[rule]
      return generic ? t(generic) : t(words.ownRule, { rule })
    },
    levelName: (slice: Slice, level: string) => study.names[slice]?.[level]?.[language] ?? level,
    itemName(at: number) {
      const item = study.items[at]
      const parts =
        study.source === 'table'
          ? [item?.key, item?.subject]
          : [item?.case, item?.subject, hasRepeats(study) && item?.run]
      return parts.filter(Boolean).join(' · ')
    },
    whyLeftOut({ leftOut, coverage }: Seat) {
      // Rounding up must not show a judge at the very share that it fell short of.
      const share = formatPercent(Math.floor(coverage * 1000) / 1000, language, 1)
      const needed = formatPercent(study.rules.inclusion, language, 1)
      return leftOut && t(words.leftOut, { why: t(words[leftOut], { share, needed }) })
    },
  }
}

/** What every section needs to put a report into words. `focus` names the one rater to detail. */
export function viewOf(report: Report, language: Language, focus?: string) {
  const { study } = report
  const names = namesOf(study, language)
  const { t } = names
  const raters = shownRaters(study)
  const focused = raters.filter(({ id }) => id === focus)
  const find = finderOf(report.rows)
  const number = (value: number, digits = 0) => formatNumber(value, language, digits)
  const percent = (share: number, digits = 0) => {
    // Nearly all is not all, and a little is not none.
    const room = Math.min(share, 1 - share)
    const needed = room > 1e-9 ? Math.ceil(-Math.log10(200 * room) + 1e-9) : 0
    return formatPercent(share, language, Math.max(digits, needed))
  }
  const formatOf =
    (statistic: Statistic, digits = 0) =>
    (value: number) =>
      SHARES.includes(statistic) ? percent(value, digits) : number(value, 2)

  function estimateCell(estimate: Estimate, format: (value: number) => string): Cell {
    const { value, interval, undefinedBecause = 'no_shared_items' } = estimate
    if (value === undefined) {
      const hint = t(words.notDefinedBecause, { reason: reasonPhrases[undefinedBecause] })
      return { text: t(words.notDefined), hint, tone: 'muted' }
    }
    if (!interval) return { text: format(value) }
    return {
      text: format(value),
      detail: t(words.between, { low: format(interval.low), high: format(interval.high) }),
      hint: t(words.intervalBy, { method: methodNames[interval.method] }),
    }
  }

  function drillAt({ a, b, measure, slice, level }: Place): Drill {
    const within = slice === 'all' ? undefined : { slice, level }
    const pair = [a, b].filter(Boolean).map(names.raterName).join(' – ')
    const title = [within && names.levelName(within.slice, level), names.measureName(measure), pair]
    return { title: title.filter(Boolean).join(' · '), against: a, rater: b, measure, ...within }
  }

  return {
    ...{ report, study, language, raters, find, number, percent, formatOf },
    ...{ ...names, estimateCell, drillAt },
    /** Only the screen has a focus. */
    isOnScreen: focus !== undefined,
    detailed: focused.length ? focused : raters,
    date: (at: string) =>
      new Intl.DateTimeFormat(LOCALES[language], { dateStyle: 'long', timeZone: 'UTC' }).format(
        new Date(at),
      ),
    statisticName: (statistic: Statistic) => t(statisticNames[statistic]),
    itemCell(item: number): Cell {
      const title = names.itemName(item)
      return { text: title, drill: { title, items: [item] } }
    },
    countCell: (title: string, items: number[]): Cell => ({
      text: number(items.length),
      drill: items.length ? { title, items } : undefined,
    }),
  }
}

export type View = ReturnType<typeof viewOf>
