import { HUMAN, measuresAt, MISSING, positionOf, raterNamed } from './study/study'
import type { Slice, Study } from './study/study'

/** The responses behind a figure. */
export interface Drill {
  title: string
  /** Those that this rater and `against` both scored… */
  rater?: string
  against?: string
  measure?: string
  /** …with these two positions on the measure's scale… */
  cell?: [number, number]
  /** …in this slice; or just these. */
  slice?: Slice
  level?: string
  items?: number[]
}

/** The widest disagreements come first. */
export function itemsBehind(study: Study, drill: Drill): number[] {
  if (drill.items) return drill.items
  const { slice, level, cell } = drill
  const named = study.measures.findIndex(({ key }) => key === drill.measure)
  const measures = named < 0 ? measuresAt(study, 'criterion') : [named]
  const [first, second] = [drill.against ?? HUMAN, drill.rater ?? ''].map((id) =>
    raterNamed(study, id),
  )
  const gapAt = (measure: number, item: number) => {
    const given = (first && second ? [first, second] : study.reviewers)
      .map((rater) => positionOf(rater, measure, item))
      .filter((position) => position !== MISSING)
    const wanted = given.length > 1 && (!cell || (cell[0] === given[0] && cell[1] === given[1]))
    return wanted ? [Math.max(...given) - Math.min(...given)] : []
  }
  return study.items
    .flatMap((entry, item) => {
      if (slice && entry[slice] !== level) return []
      const gaps = measures.flatMap((measure) => gapAt(measure, item))
      return gaps.length ? [{ item, gap: gaps.reduce((a, b) => a + b) }] : []
    })
    .sort((a, b) => b.gap - a.gap)
    .map(({ item }) => item)
}
