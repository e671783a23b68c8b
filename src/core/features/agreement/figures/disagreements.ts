import { groupBy } from '#core/lib/collections'
import { measureAt, measuresAt, scoresOf, type Rater, type Study } from '../study/study'

/** The gravest way in which a rater differs from the reference on a response, gravest first. */
const DISAGREEMENTS = ['missed_critical', 'false_critical', 'verdict', 'score'] as const

export interface Disagreement {
  item: number
  kind: (typeof DISAGREEMENTS)[number]
  /** The points by which the criteria differ, added up whatever their sign. */
  distance: number
}

export function disagreementsOf(study: Study, rater: Rater): Disagreement[] {
  const gapsOn = (measure: number) =>
    gapsBetween(scoresOf(study, study.human, measure), scoresOf(study, rater, measure))
  const criteria = measuresAt(study, 'criterion').map(gapsOn)
  const gate = gapsOn(measureAt(study, 'critical'))
  const verdict = gapsOn(measureAt(study, 'verdict'))
  const total = gapsOn(measureAt(study, 'total'))
  const found: Disagreement[] = []
  for (let item = 0; item < study.items.length; item++) {
    let distance = 0
    for (const gaps of criteria) distance += Math.abs(gaps[item] ?? 0)
    const safety = gate[item]
    if (safety)
      found.push({ item, kind: safety < 0 ? 'missed_critical' : 'false_critical', distance })
    else if (verdict[item]) found.push({ item, kind: 'verdict', distance })
    else if (distance || total[item]) found.push({ item, kind: 'score', distance })
  }
  const byKind = groupBy(found, ({ kind }) => kind)
  const widestFirst = (kind: Disagreement['kind']) =>
    byKind.get(kind)?.sort((a, b) => b.distance - a.distance) ?? []
  return new Array<Disagreement>().concat(...DISAGREEMENTS.map(widestFirst))
}

/** Zero where either score is missing. */
function gapsBetween(from: Float64Array, to: Float64Array): Float64Array {
  const gaps = new Float64Array(from.length)
  for (let item = 0; item < gaps.length; item++)
    gaps[item] = (to[item] ?? NaN) - (from[item] ?? NaN) || 0
  return gaps
}
