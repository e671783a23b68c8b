import type { BenchmarkResponse, Note } from './benchmark.schema'
import { latest, removalWins } from './merge'
import { defineTopic, notesOn } from './notes'
import { BareNote } from './review-notes.schema'

/** On a response: the committee wants one more human scoring of it. */
export const REVIEW_REQUEST = defineTopic('review_request', BareNote, removalWins())

/** On a response: its author has seen the model's name and the other raters' scorings. */
export const SCORINGS_SEEN = defineTopic('scorings_seen', BareNote, latest)

/** When the committee last asked for a scoring of this response, if it ever did. */
export function reviewRequestedAt(response: { notes: Note[] }): string | undefined {
  return notesOn(response, REVIEW_REQUEST).at(-1)?.at
}

/** A request stands until some human scores the response after it. */
export function awaitsReview(response: BenchmarkResponse): boolean {
  const asked = reviewRequestedAt(response)
  if (asked === undefined) return false
  return !response.scorings.some(
    ({ byJudge, form }) => !byJudge && Date.parse(form.scoring_timestamp_utc) >= Date.parse(asked),
  )
}

export function hasSeenScorings(response: { notes: Note[] }, memberId: string): boolean {
  return notesOn(response, SCORINGS_SEEN).some(({ author }) => author === memberId)
}
