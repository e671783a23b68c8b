import { oncePerObject } from '#core/lib/collections'
import type { Localized } from '#core/lib/text/message'
import type { ExampleState } from '#core/scoring/examples'
import type { PlanRules, ValidationPlan } from '../plan.schema'
import type { Board } from './boards'
import type { Seat } from './panel'

export const SLICES = ['subject', 'family', 'case_type', 'case'] as const
export type Slice = (typeof SLICES)[number]

/** Names that the statistics give to the reference, to all reviewers together and to the panel. */
export const HUMAN = 'human'
export const HUMANS = 'humans'
export const PANEL = 'panel'

export const MISSING = -1

/** What a report rests on. All but a sealed part that nobody could have seen make it exploratory. */
export type Basis = 'sealed' | 'seen' | 'tuning' | 'unplanned' | 'earlier_rule'

export const isExploratory = ({ basis }: Study): boolean => basis !== 'sealed'

export interface WrittenExample {
  key: string
  unit: number
  case: string
  rule: string
  unsafe: boolean
  state: ExampleState
  /** Whether the panel found a critical fail in it, once one of its judges has scored it. */
  flagged?: boolean
}

/** Who scored what, whether it came from a benchmark or a table. Every figure is read off one. */
export interface Study {
  source: 'benchmark' | 'table'
  /** The benchmark's version, or the table's name. */
  title: string
  simulated: boolean
  /** For readers outside the committee. */
  outside?: boolean
  plan?: ValidationPlan
  basis: Basis
  /** How often judges have been run on the plan's sealed part. */
  attempts: number
  /** The responses that are left out: later than the plan, in its other part, or not yet judged. */
  others: number
  /** When the last scoring in it was made. */
  at?: string
  rules: PlanRules
  /** The totals at which the middle and the top band start. A table has none. */
  bands?: number[]
  items: Item[]
  measures: Measure[]
  human: Rater
  /** The reference as it stood before the rulings on disagreements with the judges, and their number. */
  unruled?: Rater & { rulings: number }
  examples: WrittenExample[]
  /** Their blind scorings only. */
  reviewers: Rater[]
  judges: Judge[]
  /** Absent where no judge meets the inclusion rule. */
  panel?: Rater
  boards: Board[]
  /** What the pack calls its families, case types and generic auto-fails. */
  names: Partial<Record<Slice | 'rule', Record<string, Localized>>>
}

/** A response, or a table's item. */
export interface Item extends Partial<Record<Slice, string>> {
  key: string
  /** Its case's position, or its own where there are no cases: what the bootstrap draws. */
  unit: number
  run?: string
  provider?: string
  length?: number
  /** The critical auto-fails of the human reference. */
  rules?: string[]
  /** Why its critical fail is not confirmed. */
  safety?: 'unconfirmed' | 'disputed'
  /** A judge of the panel quoted something that is not in it. */
  misquoted?: boolean
  /** The reference awaits an arbiter, or was not made blind. */
  provisional?: boolean
  exposed?: boolean
  /** One of its scorings was made against an earlier gold or case text. */
  stale?: boolean
}

export interface Measure {
  key: string
  kind: 'criterion' | 'total' | 'verdict' | 'critical'
  /** A criterion's; the others have names of ours. */
  name?: Localized
  scale: number[]
}

export interface Rater {
  id: string
  /** By measure, then by item: the score's position on the scale, or MISSING. */
  scores: Int16Array[]
}

export type Judge = Rater & Seat

export const blankColumn = (items: number): Int16Array => new Int16Array(items).fill(MISSING)

/** Every item's position in the study. */
export const allItems = oncePerObject(({ items }: Study): readonly number[] => [...items.keys()])

export const unitsOf = oncePerObject(
  ({ items }: Study) => new Int32Array(items.map(({ unit }) => unit)),
)

/** An id that cannot be taken for one of ours, nor for any of `taken`. */
export function distinctId(id: string, taken: readonly string[] = []): string {
  return [HUMAN, HUMANS, PANEL, ...taken].includes(id) ? distinctId(`${id}*`, taken) : id
}

export function measureAt(study: Study, kind: Measure['kind']): number {
  return study.measures.findIndex((measure) => measure.kind === kind)
}

export function measuresAt(study: Study, kind: Measure['kind']): number[] {
  return study.measures.flatMap((measure, at) => (measure.kind === kind ? [at] : []))
}

/** The measures by which a rater is judged at a glance: the verdict, or else every criterion. */
export function keyMeasures(study: Study): number[] {
  return measuresAt(study, measureAt(study, 'verdict') < 0 ? 'criterion' : 'verdict')
}

export function positionOf(rater: Rater, measure: number, item: number): number {
  return rater.scores[measure]?.[item] ?? MISSING
}

/** A rater's positions on one measure, by item. All are MISSING where the study lacks the measure. */
export function columnOf({ items }: Study, rater: Rater, measure: number): Int16Array {
  return rater.scores[measure] ?? blankColumn(items.length)
}

/** The scores at those positions, with NaN for a missing one. */
export function scoresOf(study: Study, rater: Rater, measure: number): Float64Array {
  const [positions, scale] = [columnOf(study, rater, measure), study.measures[measure]?.scale ?? []]
  const scores = new Float64Array(positions.length).fill(NaN)
  for (let item = 0; item < scores.length; item++) {
    const position = positions[item] ?? MISSING
    if (position !== MISSING) scores[item] = scale[position] ?? 0
  }
  return scores
}

export function scoreOf(study: Study, rater: Rater, measure: number, item: number) {
  const position = positionOf(rater, measure, item)
  return position === MISSING ? undefined : study.measures[measure]?.scale[position]
}

/** The panel, where there is one, and then each judge. */
export function automaticRaters({ panel, judges }: Study): Rater[] {
  return panel ? [panel, ...judges] : judges
}

export function raterNamed(study: Study, id: string): Rater | undefined {
  return [study.human, ...study.reviewers, ...automaticRaters(study)].find(
    (rater) => rater.id === id,
  )
}

/** For readers outside the committee: the same study, with a number for each reviewer's id. */
export function withoutNames(study: Study): Study {
  const judges = study.judges.map(({ id }) => id)
  const aliases = new Map(
    study.reviewers.map(({ id }, at) => [id, distinctId(`#${at + 1}`, judges)]),
  )
  const alias = (id: string) => aliases.get(id) ?? id
  return {
    ...study,
    outside: true,
    reviewers: study.reviewers.map((reviewer) => ({ ...reviewer, id: alias(reviewer.id) })),
    boards: study.boards.map((board) => ({ ...board, rater: alias(board.rater) })),
  }
}
