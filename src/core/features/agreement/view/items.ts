import type { Language } from '#core/lib/text/message'
import type { Drill } from '../drill'
import { automaticRaters, HUMAN, MISSING, positionOf, raterNamed, type Study } from '../study/study'
import { words } from '../words.phrases'
import type { Table } from './document'
import { namesOf } from './view'

/** Responses by name, each with the two scores that the drill is about. */
export function itemList(study: Study, items: number[], drill: Drill, language: Language) {
  const names = namesOf(study, language)
  const at = study.measures.findIndex(({ key }) => key === (drill.measure ?? 'verdict'))
  const measure = study.measures[at]
  const pair = [drill.against ?? HUMAN, drill.rater ?? automaticRaters(study)[0]?.id ?? '']
  const raters = pair.flatMap((id) => raterNamed(study, id) ?? [])
  return items.map((item) => ({
    item,
    key: study.items[item]?.key ?? '',
    name: names.itemName(item),
    scores: measure
      ? raters.map((rater) => names.scoreName(measure, positionOf(rater, at, item))).join(' → ')
      : '',
  }))
}

/** Every rater's scores for one item, side by side. */
export function itemScores(study: Study, item: number, language: Language): Table {
  const { t, raterName, measureName, scoreName } = namesOf(study, language)
  const raters = [study.human, ...study.reviewers, ...automaticRaters(study)].filter(({ scores }) =>
    scores.some((column) => column[item] !== MISSING),
  )
  return {
    kind: 'table',
    columns: [
      { title: t(words.measure) },
      ...raters.map(({ id }) => ({ title: raterName(id), numeric: true })),
    ],
    rows: study.measures.map((measure, at) => [
      { text: measureName(measure.key) },
      ...raters.map((rater) => ({ text: scoreName(measure, positionOf(rater, at, item)) })),
    ]),
    notes: [],
  }
}
