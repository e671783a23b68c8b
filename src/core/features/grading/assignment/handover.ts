import type { Assignment } from '#core/journal/assignment.schema'
import { lastTaskOf, taskOf } from '#core/journal/assignments'
import { noteChange } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { LINK } from '#core/journal/links'
import { hasRole, MEMBER } from '#core/journal/members'
import type { Change } from '#core/journal/record'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkScoring } from '#core/model/benchmark.schema'
import { everyScoring, substanceOf } from '#core/model/rulings'
import { SUCCESSION, successorsOf } from '#core/model/succession'
import type { Placed } from '#core/scoring/counted'
import { reviewsToRecheck } from '../recheck'
import { workOf } from '../work'
import { eligibility } from './eligibility'
import { responsesByKey } from './workload'

/** Who is to look again at the reviews that were made under an earlier gold. */
export class Handover {
  private readonly eligible: ReturnType<typeof eligibility>

  constructor(
    benchmark: Benchmark,
    private readonly ledger: Ledger,
  ) {
    this.eligible = eligibility(benchmark)
  }

  /** Those that are nobody's assigned task, so that a plan may give them out. */
  loose(placed: Placed): BenchmarkScoring[] {
    return reviewsToRecheck(this.ledger, placed).filter((review) =>
      [review.form.reviewer_id, ...successorsOf(placed.response, review)].every(
        (id) => !this.holds(placed, id),
      ),
    )
  }

  /** Of those, the ones that are in no queue either. */
  abandoned(placed: Placed): BenchmarkScoring[] {
    return this.loose(placed).filter(({ form }) => !this.findsUnasked(placed, form.reviewer_id))
  }

  /** Whether a member's own review is pending in their queue. */
  isBackWith(placed: Placed, id: string): boolean {
    const isTheirs = ({ form }: BenchmarkScoring) => form.reviewer_id === id
    if (!reviewsToRecheck(this.ledger, placed).some(isTheirs)) return false
    if (this.holds(placed, id)) return true
    return this.findsUnasked(placed, id) && this.loose(placed).some(isTheirs)
  }

  mayReview({ entry, response }: Placed, id: string): boolean {
    const member = this.ledger.get(MEMBER, id)
    return !!member && this.eligible(member, entry, response)
  }

  private holds(placed: Placed, id: string) {
    return taskOf(this.ledger, placed.response.key, id) === 'review' && this.mayReview(placed, id)
  }

  /** It was never a task, and its reviewer has the whole workspace before them. */
  private findsUnasked(placed: Placed, id: string) {
    const { ledger } = this
    const { key, provenance } = placed.response
    const member = ledger.get(MEMBER, id)
    if (!member || !provenance || lastTaskOf(ledger, key, id)) return false
    return (hasRole(member, 'committee') || !ledger.get(LINK, id)) && this.mayReview(placed, id)
  }
}

/** Records that each newcomer to a response takes the place of its stale reviews that nobody holds. */
export function successionChanges(
  benchmark: Benchmark,
  ledger: Ledger,
  author: string,
  assignments: Assignment[],
  among: 'loose' | 'abandoned',
): Change[] {
  const handover = new Handover(benchmark, ledger)
  const given = new Set(assignments.map(({ responseKey, member }) => `${responseKey}/${member}`))
  return assignments.flatMap(({ responseKey: about, member, task }) => {
    const placed = responsesByKey(benchmark).get(about)
    if (!placed || task !== 'review' || workOf(placed.response, member, task)) return []
    const scorings = handover[among](placed).filter(
      ({ form }) => !given.has(`${about}/${form.reviewer_id}`),
    )
    const replaces = everyScoring({ scorings }).map(substanceOf)
    return replaces.length ? noteChange(SUCCESSION, { member, replaces }, { author, about }) : []
  })
}
