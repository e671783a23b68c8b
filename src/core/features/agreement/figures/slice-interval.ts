import { groupBy, sumOf } from '#core/lib/collections'
import { bootstrapAll } from '#core/lib/stats/bootstrap'
import { studentCritical } from '#core/lib/stats/distributions'
import { clipInterval, type Interval, type Range } from '#core/lib/stats/interval'
import type { Resampler } from '#core/lib/stats/resampler'
import { wilsonInterval, wilsonOnCases } from '#core/lib/stats/wilson'
import { columnOf, MISSING, unitsOf, type Study } from '../study/study'
import type { Pair } from './case-tally'
import { rangeOf, shareInterval } from './pair-figures'
import type { PairStatistic } from './pair-statistics'

/** A measure's exact agreement or mean difference, both of which are plain means. */
export interface SliceMean {
  measure: number
  definition: PairStatistic
}

/** The intervals of a slice's means, drawn together. An item has all their measures, or none. */
export function sliceIntervals(
  study: Study,
  [a, b]: Pair,
  items: number[],
  means: SliceMean[],
  resampler: Resampler,
): (Interval | undefined)[] {
  const parts = means.map(({ measure, definition }) => {
    const scale = study.measures[measure]?.scale ?? []
    const [ofA, ofB] = [columnOf(study, a, measure), columnOf(study, b, measure)]
    return {
      scale,
      ofA,
      ofB,
      range: rangeOf(definition, scale),
      isShare: definition.unit === 'share',
    }
  })
  const scored = items.filter((item) =>
    parts.every(({ ofA, ofB }) => ofA[item] !== MISSING && ofB[item] !== MISSING),
  )
  if (scored.length === 0) return []
  /** For each group of items, how many they are and then each mean's sum. */
  const rowsBy = (groupOf: (item: number) => unknown) =>
    [...groupBy(scored, groupOf).values()].map((group) => {
      const row = [group.length]
      for (const { scale, ofA, ofB, isShare } of parts) {
        let sum = 0
        for (const item of group) {
          const gap = (scale[ofB[item] ?? 0] ?? 0) - (scale[ofA[item] ?? 0] ?? 0)
          sum += isShare ? Number(gap === 0) : gap
        }
        row.push(sum)
      }
      return row
    })
  const units = unitsOf(study)
  const cases = rowsBy((item) => units[item])
  const meanAt = (at: number) => sumOf(cases, (row) => row[at + 1] ?? 0) / scored.length

  if (cases.length === 1) {
    // Within one case there are no cases to draw: its subjects are the evidence about it.
    const subjects = rowsBy((item) => study.items[item]?.subject ?? item)
    return parts.map(({ isShare, range }, at) =>
      isShare
        ? wilsonInterval(meanAt(at) * subjects.length, subjects.length)
        : studentInterval(
            meanAt(at),
            subjects.map((row) => [row[0] ?? 0, row[at + 1] ?? 0]),
            range,
          ),
    )
  }
  // Counted from the lowest possible difference, no sum is negative, and so all can be packed.
  const least = parts.map(({ range }) => range[0])
  const rows = cases.map((row) =>
    row.map((sum, at) => (at ? sum - (row[0] ?? 0) * (least[at - 1] ?? 0) : sum)),
  )
  const drawn = bootstrapAll(
    resampler,
    rows,
    parts.map(({ range }) => range),
    (sums, values) => {
      for (let at = 0; at < values.length; at++)
        values[at] = (sums[at + 1] ?? 0) / (sums[0] ?? 0) + (least[at] ?? 0)
    },
  )
  return drawn.map(({ interval }, at) => {
    const live = interval?.method === 'case_bootstrap' ? interval : undefined
    return parts[at]?.isShare
      ? shareInterval(meanAt(at), scored.length, cases.length, live)
      : interval
  })
}

function studentInterval(mean: number, groups: (readonly [number, number])[], range: Range) {
  const count = groups.length
  const squares = sumOf(groups, ([n, sum]) => (sum - mean * n) ** 2)
  if (squares < 1e-9) return { ...wilsonOnCases(mean, count, range), method: 'wilson' as const }
  const error = Math.sqrt((squares * count) / (count - 1)) / sumOf(groups, ([n]) => n)
  const margin = studentCritical(count - 1) * error
  return clipInterval({ low: mean - margin, high: mean + margin, method: 'student' }, range)
}
