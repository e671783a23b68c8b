import { wasArbiter } from '#core/journal/assignments'
import { isReplica } from '#core/journal/links'
import type { BenchmarkResponse } from '#core/model/benchmark.schema'
import { reviewRequestedAt } from '#core/model/review-notes'
import type { Exposure } from '#core/model/scoring-details.schema'
import type { Viewer } from './visibility'
import { hasSeen, isNew } from './withheld'
import { workOf } from './work'

/** Why a scoring that this member submitted now would not be an independent, blind one. */
export function exposureOf(response: BenchmarkResponse, viewer: Viewer): Exposure[] {
  const reasons: Exposure[] = hadAccess(response, viewer) ? ['access'] : []
  // Amending a scoring from before the request does not answer it.
  if (reviewRequestedAt(response) && !workOf(response, viewer.member.id, 'review'))
    reasons.push('flag')
  return reasons
}

/** It follows what is on record of the member, and not their role. */
function hadAccess(response: BenchmarkResponse, viewer: Viewer) {
  const { ledger, member } = viewer
  if (workOf(response, member.id, 'calibrate') || wasArbiter(ledger, response.key, member.id))
    return true
  if (hasSeen(response, viewer)) return true
  // A remote laptop is sent a new response's model or scorings only once no review is expected of it.
  const wasSent =
    isReplica(ledger) && !!(response.provenance ?? response.scorings[0]) && isNew(ledger, response)
  return wasSent && !workOf(response, member.id, 'review')
}
