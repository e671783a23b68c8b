import { countWhere, groupBy, sumOf } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import { DEFAULT_RULES } from '../plan'
import type { PlanRules } from '../plan.schema'
import type { RatingTable } from '../table/read'
import { rankedBoard } from './boards'
import { totalScale } from './measures'
import { byProvider, membersOf, panelColumns, panelScores, seatOf } from './panel'
import { blankColumn, distinctId, HUMAN, measuresAt, MISSING, PANEL, scoreOf } from './study'
import type { Item, Measure, Rater, Study } from './study'

/** A total with more levels than this has a confusion matrix that says nothing. */
const LONGEST_TOTAL = 61

export function studyOfTable(table: RatingTable, title: string, rules = DEFAULT_RULES): Study {
  const items = itemsOf(table)
  const measures = measuresOf(table)
  const raters = ratersOf(table, items, measures)
  const reviewers = raters.filter(({ kind }) => kind === 'human').map(({ rater }) => rater)
  const judges = seatJudges(raters, table.criteria.length, rules)
  const providers = byProvider(membersOf(judges))

  const human = {
    id: HUMAN,
    scores: measures.map((_, at) => lowerMedians(reviewers, at, items.length)),
  }
  const panel = {
    id: PANEL,
    scores: measures.map(({ scale }, at) =>
      panelScores(
        panelColumns(judges, ({ scores }) => scores[at]),
        scale,
        items.length,
      ),
    ),
  }
  const study: Study = {
    ...{ source: 'table', title, simulated: false, rules, names: {}, boards: [] },
    ...{ basis: 'unplanned', attempts: 0, others: 0, examples: [] },
    ...{ items, measures, human, reviewers, judges, panel: providers.length ? panel : undefined },
  }
  const ranked = [human, ...(study.panel ? [panel] : []), ...providers.flat()]
  const bySubject = items.some(({ subject }) => subject !== undefined)
  return { ...study, boards: bySubject ? ranked.map((rater) => meanScoreBoard(study, rater)) : [] }
}

function itemsOf(table: RatingTable): Item[] {
  const sorted = table.items.toSorted((a, b) => compareText(a.key, b.key))
  const units = groupBy(sorted, (item) => item.case ?? item).values()
  return [...units].flatMap((members, unit) => members.map((item) => ({ ...item, unit })))
}

function measuresOf({ criteria }: RatingTable): Measure[] {
  const measures = criteria.map(({ key, scale }): Measure => ({
    key,
    kind: 'criterion',
    name: { en: key, es: key },
    scale,
  }))
  const levels = sumOf(criteria, ({ scale }) => scale.length - 1) + 1
  const summable = criteria.length > 1 && criteria.every(({ key }) => key !== 'total')
  return summable && levels <= LONGEST_TOTAL
    ? [...measures, { key: 'total', kind: 'total', scale: totalScale(criteria) }]
    : measures
}

function ratersOf(table: RatingTable, items: Item[], measures: Measure[]) {
  const places = new Map(items.map(({ key }, at) => [key, at]))
  const columns = new Map(table.criteria.map(({ key }, at) => [key, at]))
  const ratingsOf = groupBy(table.ratings, ({ rater }) => rater)
  return table.raters
    .toSorted((a, b) => compareText(a.id, b.id))
    .map(({ id, kind }) => {
      const rater = { id: distinctId(id), scores: measures.map(() => blankColumn(items.length)) }
      for (const { item, criterion, score } of ratingsOf.get(id) ?? []) {
        const at = columns.get(criterion) ?? 0
        const column = rater.scores[at]
        if (column) column[places.get(item) ?? 0] = measures[at]?.scale.indexOf(score) ?? MISSING
      }
      // Scales go up in ones, so a total's position is the sum of its criteria's.
      const parts = rater.scores.slice(0, table.criteria.length)
      rater.scores[parts.length]?.forEach((_, item, totals) => {
        if (parts.every((column) => column[item] !== MISSING))
          totals[item] = sumOf(parts, (column) => column[item] ?? 0)
      })
      return { kind, rater }
    })
}

/** A judge's coverage is its share of the cells, item by criterion, that anyone scored. */
function seatJudges(raters: { kind: string; rater: Rater }[], criteria: number, rules: PlanRules) {
  const cellsOf = (some: Rater[]) =>
    sumOf(some[0]?.scores.slice(0, criteria).entries() ?? [], ([at, column]) =>
      countWhere(column.keys(), (item) =>
        some.some(({ scores }) => scores[at]?.[item] !== MISSING),
      ),
    )
  const cells = cellsOf(raters.map(({ rater }) => rater))
  return raters
    .filter(({ kind }) => kind === 'judge')
    .map(({ rater }) => ({
      ...rater,
      ...seatOf({ id: rater.id, coverage: cellsOf([rater]) / cells }, rules.inclusion),
    }))
}

function lowerMedians(reviewers: Rater[], measure: number, items: number): Int16Array {
  return new Int16Array(items).map((_, item) => {
    const given = reviewers.map((rater) => rater.scores[measure]?.[item] ?? MISSING)
    const sorted = given.filter((position) => position !== MISSING).sort((a, b) => a - b)
    return sorted[Math.floor((sorted.length - 1) / 2)] ?? MISSING
  })
}

function meanScoreBoard(study: Study, rater: Rater) {
  const criteria = measuresAt(study, 'criterion')
  const subjects = groupBy(study.items.keys(), (item) => study.items[item]?.subject)
  const entries = [...subjects].flatMap(([subject, items]) => {
    const scores = items
      .flatMap((item) =>
        criteria
          .filter((measure) => scoreOf(study, study.human, measure, item) !== undefined)
          .map((measure) => scoreOf(study, rater, measure, item)),
      )
      .filter((score) => score !== undefined)
    const score = scores.length ? sumOf(scores, (value) => value) / scores.length : undefined
    return subject === undefined ? [] : [{ subject, score }]
  })
  return rankedBoard(rater.id, entries)
}
