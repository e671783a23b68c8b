import { sumOf } from '#core/lib/collections'
import { holm } from '#core/lib/stats/adjust-p'
import { studentCdf } from '#core/lib/stats/distributions'
import { fisherAtMost } from '#core/lib/stats/fisher-exact'
import { levelsOf } from '../study/levels'
import { allItems, columnOf, keyMeasures, MISSING, SLICES, unitsOf } from '../study/study'
import type { Rater, Slice, Study } from '../study/study'
import { THIN_SLICE } from './estimate'

/** How often a rater gives the reference's verdict in one slice, and everywhere else. */
export interface SliceAgreement {
  rater: string
  slice: Slice
  level: string
  n: number
  agreement: number
  rest?: number
  /** One-sided, adjusted for the number of slices. Absent for a slice too thin to test. */
  p?: number
  calledOut: boolean
}

interface Count {
  items: number
  scores: number
  same: number
}

/** Counts for each case that has any, in the order of the cases. */
type CaseCounts = (Count & { unit: number })[]

const shareOf = ({ same, scores }: Count) => same / scores

export function sliceAgreements(study: Study, rater: Rater): SliceAgreement[] {
  const countsByCase = caseCounter(study, rater)
  const all = wholeOf(countsByCase(allItems(study)))
  const whole = all.total
  const slices = SLICES.flatMap((slice) =>
    levelsOf(study, slice).flatMap(([level, items]) => {
      const inside = countsByCase(items)
      const own = totalOf(inside)
      if (own.items === 0) return []
      const rest = own.scores < whole.scores ? shareOf(minus(whole, own)) : undefined
      const tested = own.items >= THIN_SLICE && rest !== undefined
      const p = tested ? shortfallP(inside, own, all) : undefined
      return [{ rater: rater.id, slice, level, n: own.items, agreement: shareOf(own), rest, p }]
    }),
  )
  const adjusted = holm(slices.flatMap(({ p }) => p ?? [])).values()
  return slices.map((entry) => {
    const p = entry.p === undefined ? undefined : adjusted.next().value
    return { ...entry, p, calledOut: (p ?? 1) <= 0.05 }
  })
}

function caseCounter(study: Study, rater: Rater) {
  const units = unitsOf(study)
  const [scores, same] = [new Int32Array(units.length), new Int32Array(units.length)]
  for (const measure of keyMeasures(study)) {
    const [ofHumans, ofRater] = [
      columnOf(study, study.human, measure),
      columnOf(study, rater, measure),
    ]
    for (let item = 0; item < units.length; item++) {
      if (ofHumans[item] === MISSING || ofRater[item] === MISSING) continue
      scores[item] = (scores[item] ?? 0) + 1
      if (ofHumans[item] === ofRater[item]) same[item] = (same[item] ?? 0) + 1
    }
  }
  return (items: readonly number[]): CaseCounts => {
    const cases: CaseCounts = []
    let count: CaseCounts[number] | undefined
    for (const item of items) {
      if (!scores[item]) continue
      const unit = units[item] ?? 0
      if (count?.unit !== unit) cases.push((count = { unit, items: 0, scores: 0, same: 0 }))
      count.items++
      count.scores += scores[item] ?? 0
      count.same += same[item] ?? 0
    }
    return cases
  }
}

function totalOf(cases: CaseCounts): Count {
  const total = { items: 0, scores: 0, same: 0 }
  for (const { items, scores, same } of cases) {
    total.items += items
    total.scores += scores
    total.same += same
  }
  return total
}

/** What every slice is set against. */
function wholeOf(cases: CaseCounts) {
  return {
    cases,
    total: totalOf(cases),
    itemsIn: new Map(cases.map(({ unit, items }) => [unit, items])),
    shares: sumOf(cases, shareOf),
    squaredShares: sumOf(cases, (count) => shareOf(count) ** 2),
  }
}

type Whole = ReturnType<typeof wholeOf>

function minus(a: Count, b: Count | undefined): Count {
  return b ? { items: a.items - b.items, scores: a.scores - b.scores, same: a.same - b.same } : a
}

/**
 * A slice must fall short by two tests. The t-test over cases respects that a case's responses go
 * together; Fisher's keeps a handful of disagreements from looking certain where all else agrees.
 */
function shortfallP(inside: CaseCounts, own: Count, whole: Whole) {
  const { cases, total, itemsIn } = whole
  const exact = fisherAtMost(own.same, own.scores, total.same, total.scores)
  // Adjusting can only raise it, and skipping the second test saves a pass over every case.
  if (exact > 0.5) return 1
  const wholeCases = inside.every(({ unit, items }) => items === itemsIn.get(unit))
  const [t, degreesOfFreedom] = wholeCases
    ? betweenCases(inside, whole)
    : withinCases(inside, cases, own, minus(total, own))
  if (degreesOfFreedom < 1 || Number.isNaN(t)) return 1
  return Math.max(exact, studentCdf(t, degreesOfFreedom))
}

/** A family, a type or one case: its cases' agreement against the others', with pooled variance. */
function betweenCases(inside: CaseCounts, { cases, shares, squaredShares }: Whole) {
  const others = cases.length - inside.length
  const ownSum = sumOf(inside, shareOf)
  const [own, rest] = [ownSum / inside.length, (shares - ownSum) / others]
  const residual = Math.max(0, squaredShares - inside.length * own ** 2 - others * rest ** 2)
  const error = Math.sqrt((residual / (cases.length - 2)) * (1 / inside.length + 1 / others))
  return [(own - rest) / error, cases.length - 2] as const
}

/** A subject, which shares its cases with the rest: a cluster-robust difference of two shares. */
function withinCases(inside: CaseCounts, cases: CaseCounts, own: Count, rest: Count) {
  const pull = (count: Count | undefined, of: Count) =>
    count ? (count.same - shareOf(of) * count.scores) / of.scores : 0
  let next = 0
  const squares = sumOf(cases, (count) => {
    const part = inside[next]?.unit === count.unit ? inside[next++] : undefined
    return (pull(part, own) - pull(minus(count, part), rest)) ** 2
  })
  const error = Math.sqrt((squares * inside.length) / (inside.length - 1))
  return [(shareOf(own) - shareOf(rest)) / error, inside.length - 1] as const
}
