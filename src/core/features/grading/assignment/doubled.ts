import { isOutstanding, workOf } from '#core/features/grading/work'
import type { Assignment } from '#core/journal/assignment.schema'
import { ASSIGNMENT, assignmentKey, assignmentsByResponse } from '#core/journal/assignments'
import type { Ledger } from '#core/journal/ledger'
import { compareText } from '#core/lib/text/fold'
import type { Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { responsesByKey } from './workload'

/**
 * Two laptops that assign one response before they hear of each other give it to more people than
 * either meant. These are the unfinished tasks too many, the later first.
 */
export function doubledDuties(benchmark: Benchmark, ledger: Ledger): Assignment[] {
  const placings = responsesByKey(benchmark)
  const recordOf = ({ responseKey, member }: Assignment) =>
    ledger.history(ASSIGNMENT, assignmentKey(responseKey, member)).at(-1)
  const place = (one: Assignment) => `${recordOf(one)?.at} ${one.member}`
  return [...assignmentsByResponse(ledger)].flatMap(([key, all]) => {
    const placed = all.length > 1 && placings.get(key)
    if (!placed) return []
    return (['review', 'arbitrate'] as const).flatMap((task) => {
      const asked = all.filter((one) => one.task === task)
      const open = asked.filter(
        (one) =>
          !workOf(placed.response, one.member, task) &&
          isOutstanding(packOf(benchmark, placed.entry), placed, one),
      )
      const meant = Math.max(...asked.map(({ of }) => of ?? Infinity))
      const extra = (task === 'review' ? asked : open).length - meant
      return extra > 0 ? open.sort((a, b) => compareText(place(b), place(a))).slice(0, extra) : []
    })
  })
}
