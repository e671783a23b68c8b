import { assignmentsByResponse, taskOf } from '#core/journal/assignments'
import { oncePerCase } from '#core/journal/remembered'
import { boundsOf, type Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { isLate, roleOf, standingRulings } from '#core/model/rulings'
import type { ScoringContent } from '#core/model/scoring.schema'
import { countedOf, type Placed } from '#core/scoring/counted'
import { isStale } from '#core/scoring/score-sheet'
import { dutiesOf } from './queue'
import { isHiddenFrom, type Viewer } from './visibility'
import {
  isArbitrated,
  isDisputed,
  placedResponses,
  sidesOf,
  splitsOnSafety,
  standingOf,
  type RaterOutcome,
} from './work'

/** A response on which the reviewers differ, or did until an arbiter settled it. */
export interface Dispute {
  key: string
  caseId: string
  /** One person saw a critical fail and another did not. */
  safety: boolean
  reviews: RaterOutcome[]
  /** The one that settles it. Absent while it is open. */
  ruling?: RaterOutcome
  /** Why it is open though it was ruled on, and those rulings. */
  reopened?: { why: 'newGold' | 'laterWork' | 'rivalRulings'; rulings: RaterOutcome[] }
  /** The member who is asked to settle it. */
  arbiter?: string
  maySettle: boolean
}

/** For the committee: the open ones first, and among those safety first. It names no model. */
export function disputesOf(benchmark: Benchmark, viewer: Viewer): Dispute[] {
  return benchmark.cases
    .flatMap(disputesByCase(benchmark, viewer))
    .sort((a, b) => Number(!!a.ruling) - Number(!!b.ruling) || Number(b.safety) - Number(a.safety))
}

const disputesByCase = oncePerCase((benchmark, viewer) => {
  const { ledger, member } = viewer
  const duties = dutiesOf(benchmark, viewer)
  const assignments = assignmentsByResponse(ledger)
  const isShown = (placed: Placed) =>
    (isDisputed(packOf(benchmark, placed.entry), placed) || isArbitrated(placed.response)) &&
    (!isHiddenFrom(benchmark, placed, viewer) ||
      taskOf(ledger, placed.response.key, member.id) === 'arbitrate')

  function disputeOf(placed: Placed): Dispute {
    const { entry, response } = placed
    const pack = packOf(benchmark, entry)
    const bounds = boundsOf(pack, entry)
    const standing = (scoring: ScoringContent) => standingOf(pack, bounds, scoring)
    const reviews = sidesOf(placed).filter((scoring) => roleOf(scoring) === 'reviewer')
    const rulings = standingRulings(response)
    const { provisional, scoring: counted } = countedOf(pack, placed) ?? {}
    const why = rulings.every((ruling) => isStale(entry, ruling))
      ? 'newGold'
      : reviews.some((review) => isLate(review, rulings))
        ? 'laterWork'
        : 'rivalRulings'
    return {
      key: response.key,
      caseId: entry.document.case_id,
      safety: splitsOnSafety(placed),
      reviews: reviews.map(standing),
      ruling: counted && !provisional ? standing(counted) : undefined,
      reopened: provisional && rulings.length ? { why, rulings: rulings.map(standing) } : undefined,
      arbiter: assignments.get(response.key)?.find(({ task }) => task === 'arbitrate')?.member,
      maySettle: duties.maySettle(placed),
    }
  }

  return (entry) => placedResponses([entry]).filter(isShown).map(disputeOf)
})
