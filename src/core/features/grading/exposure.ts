import { RESPONSE } from '#core/journal/kinds'
import { hasRole, MEMBER } from '#core/journal/members'
import type { BenchmarkResponse } from '#core/model/benchmark.schema'
import { hasSeenScorings, reviewRequestedAt } from '#core/model/review-notes'
import type { Exposure } from '#core/model/scoring-details.schema'
import type { Viewer } from './visibility'
import { workOf } from './work'

/** Why a scoring that this member submitted now would not be an independent, blind one. */
export function exposureOf(response: BenchmarkResponse, viewer: Viewer): Exposure[] {
  const { id } = viewer.member
  const reasons: Exposure[] = []
  if (
    hasSeenScorings(response, id) ||
    workOf(response, id, 'calibrate') ||
    hadAccess(response, viewer)
  )
    reasons.push('access')
  // Amending a scoring from before the request does not answer it.
  if (reviewRequestedAt(response) && !workOf(response, id, 'review')) reasons.push('flag')
  return reasons
}

/**
 * Whether the member has sat on the committee while the response was in the workspace. Hiding it
 * does not clear them: they had it before it was assigned, and can export it. What they really
 * looked at is not known, so this errs strict.
 */
function hadAccess(response: BenchmarkResponse, { member, ledger }: Viewer) {
  if (!response.provenance) return false
  const arrival = ledger.history(RESPONSE, response.key)[0]?.at ?? ''
  const revisions = ledger.history(MEMBER, member.id)
  const onArrival = revisions.findLastIndex(({ at }) => at <= arrival)
  return revisions
    .slice(Math.max(0, onArrival))
    .some(({ body }) => body && hasRole(body, 'committee'))
}
