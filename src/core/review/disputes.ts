import { assignmentsByResponse, taskOf } from '#core/assignment/assignments'
import { boundsOf, type Benchmark } from '#core/benchmark/benchmark'
import { roleOf } from '#core/benchmark/score-sheet'
import { frozenRubrics } from '#core/release/frozen-rubric'
import { oncePerCase } from '#core/workspace/remembered'
import { isHiddenFrom, type Viewer } from './visibility'
import { dutiesOf } from './queue'
import {
  isArbitrated,
  isDisputed,
  placedResponses,
  reviewsOf,
  splitsOnSafety,
  standingOf,
  type Placed,
  type Standing,
} from './work'

/** A response on which the reviewers differ, or did until an arbiter settled it. */
export interface Dispute {
  key: string
  caseId: string
  /** One reviewer saw a critical fail and another did not. */
  safety: boolean
  reviews: Standing[]
  ruling?: Standing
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
  const rubrics = frozenRubrics(ledger)
  const packOf = ({ entry }: Placed) => rubrics[entry.version] ?? benchmark.pack
  const duties = dutiesOf(benchmark, viewer)
  const assignments = assignmentsByResponse(ledger)
  const isShown = (placed: Placed) =>
    (isDisputed(packOf(placed), placed) || isArbitrated(placed.response)) &&
    (!isHiddenFrom(benchmark.pack, placed, viewer) ||
      taskOf(ledger, placed.response.key, member.id) === 'arbitrate')

  function disputeOf(placed: Placed): Dispute {
    const { entry, response } = placed
    const pack = packOf(placed)
    const bounds = boundsOf(pack, entry)
    const ruling = response.scorings.find((scoring) => roleOf(scoring) === 'arbiter')
    return {
      key: response.key,
      caseId: entry.document.case_id,
      safety: splitsOnSafety(response),
      reviews: reviewsOf(response).map((scoring) => standingOf(pack, bounds, scoring)),
      ruling: ruling && standingOf(pack, bounds, ruling),
      arbiter: assignments.get(response.key)?.find(({ task }) => task === 'arbitrate')?.member,
      maySettle: duties.maySettle(placed),
    }
  }

  return (entry) => placedResponses([entry]).filter(isShown).map(disputeOf)
})
