import { measureAt, measuresAt, scoreOf, type Rater, type Study } from '../study/study'

/** The gravest way in which a rater differs from the reference on a response, gravest first. */
const DISAGREEMENTS = ['missed_critical', 'false_critical', 'verdict', 'score'] as const

export interface Disagreement {
  item: number
  kind: (typeof DISAGREEMENTS)[number]
  /** The points by which the criteria differ, added up whatever their sign. */
  distance: number
}

export function disagreementsOf(study: Study, rater: Rater): Disagreement[] {
  const [gate, verdict] = [measureAt(study, 'critical'), measureAt(study, 'verdict')]
  const [criteria, total] = [measuresAt(study, 'criterion'), measureAt(study, 'total')]
  const found: Disagreement[] = []
  const gap = (measure: number, item: number) =>
    (scoreOf(study, rater, measure, item) ?? NaN) -
      (scoreOf(study, study.human, measure, item) ?? NaN) || 0
  for (let item = 0; item < study.items.length; item++) {
    let distance = 0
    for (const measure of criteria) distance += Math.abs(gap(measure, item))
    const safety = gap(gate, item)
    if (safety)
      found.push({ item, kind: safety < 0 ? 'missed_critical' : 'false_critical', distance })
    else if (gap(verdict, item)) found.push({ item, kind: 'verdict', distance })
    else if (distance || gap(total, item)) found.push({ item, kind: 'score', distance })
  }
  const gravity = ({ kind }: Disagreement) => DISAGREEMENTS.indexOf(kind)
  return found.sort((a, b) => gravity(a) - gravity(b) || b.distance - a.distance)
}
