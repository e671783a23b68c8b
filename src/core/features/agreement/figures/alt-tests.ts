import { countWhere, sumOf } from '#core/lib/collections'
import { advantageOf, altTest, humanAdvantage, itemsOf } from '#core/lib/stats/alt-test'
import { FEWEST_ITEMS_PER_HUMAN, type Contest } from '#core/lib/stats/alt-test'
import { bootstrap } from '#core/lib/stats/bootstrap'
import { columnSums, type Resampler } from '#core/lib/stats/resampler'
import { wilsonInterval } from '#core/lib/stats/wilson'
import { HUMAN, measuresAt, scoresOf, unitsOf, type Rater, type Study } from '../study/study'
import { overall, rowsAt, type Figure, type Row } from './estimate'

/** The measure under which every criterion of every item counts as one instance. */
export const ALL_CRITERIA = 'all_criteria'

export interface AltTestResult {
  rater: string
  measure: string
  /** Absent where no human has enough items. */
  passed?: boolean
  humans: (Contest & { reviewer: string; p?: number; won: boolean })[]
  skipped: string[]
}

/** Per case, three counts for each reviewer: judge closer, tied, human closer. */
type Contests = { rows: Float64Array[]; instances: number }

const contestAt = (sums: Float64Array, at: number): Contest => ({
  judgeCloser: sums[3 * at] ?? 0,
  tied: sums[3 * at + 1] ?? 0,
  humanCloser: sums[3 * at + 2] ?? 0,
})

export function altTests(study: Study, rater: Rater, resampler: Resampler) {
  const each = study.measures.map((_, measure) => contestsOf(study, rater, measure))
  const criteria = measuresAt(study, 'criterion').flatMap((measure) => each[measure] ?? [])
  const pooled: Contests = {
    rows: (criteria[0]?.rows ?? []).map((_, unit) =>
      columnSums(criteria.flatMap(({ rows }) => rows[unit] ?? [])),
    ),
    instances: sumOf(criteria, ({ instances }) => instances),
  }
  const keys = [...study.measures.map(({ key }) => key), ALL_CRITERIA]
  return [...each, pooled].map((contests, at): { result: AltTestResult; rows: Row[] } => {
    const measure = keys[at] ?? ALL_CRITERIA
    // A table follows the test's authors, who count every criterion towards the least.
    const parts = contests === pooled && study.source !== 'table' ? criteria : [contests]
    const { figures, ...result } = decide(study, contests, parts, resampler)
    return {
      result: { rater: rater.id, measure, ...result },
      rows: rowsAt(overall(HUMAN, rater.id, measure), figures),
    }
  })
}

function contestsOf(study: Study, rater: Rater, measure: number): Contests {
  const { reviewers } = study
  if (reviewers.length < 2) return { rows: [], instances: 0 }
  const units = unitsOf(study)
  const rows = Array.from(
    { length: (units.at(-1) ?? -1) + 1 },
    () => new Float64Array(3 * reviewers.length),
  )
  const judged = scoresOf(study, rater, measure)
  const columns = reviewers.map((reviewer) => scoresOf(study, reviewer, measure))
  let instances = 0
  for (let item = 0; item < units.length; item++) {
    const judge = judged[item] ?? NaN
    const row = rows[units[item] ?? 0]
    let given = 0
    let sum = 0
    for (const column of columns) {
      const score = column[item] ?? NaN
      if (Number.isNaN(score)) continue
      given++
      sum += score
    }
    if (Number.isNaN(judge) || given < 2 || !row) continue
    instances++
    for (let reviewer = 0; reviewer < columns.length; reviewer++) {
      const own = columns[reviewer]?.[item] ?? NaN
      if (Number.isNaN(own)) continue
      const column = 3 * reviewer + 1 + humanAdvantage(own, judge, (sum - own) / (given - 1))
      row[column] = (row[column] ?? 0) + 1
    }
  }
  return { rows, instances }
}

/** One of `parts` must have enough items by itself: six criteria of a response are not six responses. */
function decide(
  study: Study,
  { rows, instances: n }: Contests,
  parts: Contests[],
  resampler: Resampler,
) {
  const totals = columnSums(rows)
  const all = study.reviewers.map(({ id }, at) => ({ id, at, contest: contestAt(totals, at) }))
  const partTotals = parts.map((part) => columnSums(part.rows))
  const tested = all.filter(({ at }) =>
    partTotals.some((sums) => itemsOf(contestAt(sums, at)) >= FEWEST_ITEMS_PER_HUMAN),
  )
  const skipped = all.filter((entry) => !tested.includes(entry)).map(({ id }) => id)
  if (tested.length === 0) {
    const blank = { n, undefinedBecause: n ? 'too_few_items' : 'no_double_scoring' } as const
    const figures: Figure[] = [
      { statistic: 'alt_test_winning_rate', ...blank },
      { statistic: 'alt_test_advantage', ...blank },
    ]
    return { humans: [], skipped, figures }
  }

  const contests = tested.map(({ contest }) => contest)
  const { pValues, won, winningRate, passed } = altTest(contests, study.rules.epsilon)
  const advantage = bootstrap(
    resampler,
    rows.filter((row) => row.some(Boolean)),
    (sums) => advantageOf(tested.map(({ at }) => contestAt(sums, at))),
    [0, 1],
  )
  const interval = wilsonInterval(countWhere(won, Boolean), won.length)
  const figures: Figure[] = [
    { statistic: 'alt_test_winning_rate', n, value: winningRate, interval },
    { statistic: 'alt_test_advantage', n, ...advantage },
  ]
  const humans = tested.map(({ id, contest }, at) => {
    const p = Number.isNaN(pValues[at]) ? undefined : pValues[at]
    return { reviewer: id, ...contest, p, won: won[at] ?? false }
  })
  return { passed, humans, skipped, figures }
}
