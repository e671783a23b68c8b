import type { Note } from './benchmark.schema'
import { REVIEW_REQUEST } from './review-notes'
import type { ScoringContent } from './scoring.schema'

/**
 * Whether a person first scored a response after it was flagged for a second look. A remote
 * reviewer's workspace knows of no such request, so the times decide.
 */
export function followsRequest({ notes }: { notes: Note[] }, scoring: ScoringContent): boolean {
  const requests = scoring.byJudge ? [] : notes.filter(({ topic }) => topic === REVIEW_REQUEST.name)
  return requests.some(({ at }) => Date.parse(scoring.form.scoring_timestamp_utc) >= Date.parse(at))
}
