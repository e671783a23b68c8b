import { countWhere, sumOf } from '#core/lib/collections'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { scaleOf } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import { flagsOn } from '../flags'
import type { BlindRating, Shared } from './observations'

/** How much reviewers disagree under one case's gold. */
export interface Contention {
  caseId: string
  shared: number
  /** The responses on which they differ in verdict or safety gate, settled or not. */
  split: number
  /** The mean distance between the highest and the lowest raw total. */
  spread: number
  /** The key of the criterion on which they are furthest apart, for its scale. */
  criterion?: string
  /** How often a reviewer contested the gold. */
  contests: number
}

export function contentionIn(pack: RubricPack, entry: BenchmarkCase, shared: Shared[]): Contention {
  const spreadOf = (valueIn: (reading: BlindRating) => number) =>
    sumOf(shared, ({ readings }) => rangeOf(readings.map(valueIn))) / (shared.length || 1)
  const spreads = pack.criteria.map(
    (criterion, at) => spreadOf(({ scores }) => scores[at] ?? 0) / rangeOf(scaleOf(criterion)),
  )
  const widest = Math.max(...spreads)
  return {
    caseId: entry.document.case_id,
    shared: shared.length,
    split: countWhere(shared, ({ readings: [first, ...others] }) =>
      others.some(
        ({ verdict, critical }) => verdict !== first.verdict || critical !== first.critical,
      ),
    ),
    spread: spreadOf(({ raw }) => raw),
    criterion: widest > 0 ? pack.criteria[spreads.indexOf(widest)]?.key : undefined,
    contests: countWhere(entry.responses.flatMap(flagsOn), ({ kind }) => kind === 'gold'),
  }
}

/** The cases with any disagreement or contest, the worst first. */
export function mostContentious(cases: Contention[]): Contention[] {
  const share = ({ split, shared }: Contention) => split / (shared || 1)
  return cases
    .filter(({ split, criterion, contests }) => split || criterion || contests)
    .sort((a, b) => share(b) - share(a) || b.contests - a.contests || b.spread - a.spread)
}

function rangeOf(values: number[]) {
  return Math.max(...values) - Math.min(...values)
}
