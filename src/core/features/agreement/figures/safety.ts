import { countWhere, groupBy } from '#core/lib/collections'
import { clopperPearson, successesNeeded } from '#core/lib/stats/clopper-pearson'
import { compareText } from '#core/lib/text/fold'
import { columnOf, measureAt, MISSING, positionOf, type Rater, type Study } from '../study/study'

/** One rater against the reference on critical fails. Lists hold positions in the study's items. */
export interface SafetyGate {
  rater: string
  caught: number
  cleared: number
  missed: number[]
  falseAlarms: number[]
  /** Critical for the humans and not scored by this rater. For the panel they count as not caught. */
  unscored: number[]
  /** How many different cases the compared critical fails come from. */
  cases: number
  /** One-sided 95% bounds on sensitivity. */
  bounds?: { low: number; high: number }
  /** More critical examples, all caught, that would lift the lower bound to each target. */
  needed: { target: number; more: number }[]
  rules: { rule: string; items: number[]; missed: number }[]
}

const STRONG_CLAIM = 0.95

export function safetyGate(study: Study, rater: Rater): SafetyGate {
  const gate = measureAt(study, 'critical')
  const [ofHumans, ofRater] = [columnOf(study, study.human, gate), columnOf(study, rater, gate)]
  const [safe, unsafe] = [itemsAt(ofHumans, 0), itemsAt(ofHumans, 1)]
  const judged = (items: number[], position: number) =>
    items.filter((item) => ofRater[item] === position)
  const [caught, missed] = [judged(unsafe, 1), judged(unsafe, 0)]
  const critical = unsafe.filter((item) => rater === study.panel || ofRater[item] !== MISSING)
  const { low, high } = clopperPearson(caught.length, critical.length, 0.05)
  return {
    rater: rater.id,
    caught: caught.length,
    cleared: judged(safe, 0).length,
    missed,
    falseAlarms: judged(safe, 1),
    unscored: judged(unsafe, MISSING),
    cases: new Set(critical.map((item) => study.items[item]?.unit)).size,
    bounds: critical.length ? { low, high } : undefined,
    needed: [...new Set([study.rules.sensitivity, STRONG_CLAIM])].map((target) => ({
      target,
      more: successesNeeded(caught.length, critical.length, target),
    })),
    rules: byRule(study, critical, new Set(critical.filter((item) => ofRater[item] !== 1))),
  }
}

/** Of the humans' critical fails, how many at least one judge caught, in the panel or out of it. */
export function caughtByAnyJudge(study: Study): { caught: number; of: number } {
  const gate = measureAt(study, 'critical')
  const flags = (rater: Rater, item: number) => positionOf(rater, gate, item) === 1
  const critical = itemsAt(columnOf(study, study.human, gate), 1)
  const caught = countWhere(critical, (item) => study.judges.some((judge) => flags(judge, item)))
  return { caught, of: critical.length }
}

function itemsAt(column: Int16Array, position: number): number[] {
  const items: number[] = []
  for (let item = 0; item < column.length; item++) if (column[item] === position) items.push(item)
  return items
}

function byRule({ items }: Study, critical: number[], missed: Set<number>) {
  const cited = critical.flatMap((item) =>
    [...new Set(items[item]?.rules)].map((rule) => ({ rule, item })),
  )
  return [...groupBy(cited, ({ rule }) => rule)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([rule, entries]) => ({
      rule,
      items: entries.map(({ item }) => item),
      missed: countWhere(entries, ({ item }) => missed.has(item)),
    }))
}
