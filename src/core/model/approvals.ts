import { fingerprint } from '#core/lib/text/fingerprint'
import type { BenchmarkResponse } from './benchmark.schema'
import { loadScores } from './long-text'
import { removalWins } from './merge'
import { defineTopic, notesOn } from './notes'
import { PublicationApproval } from './release-records.schema'
import type { ScoringForm } from './scoring.schema'

/** A note on a response. */
export const PUBLICATION_APPROVAL = defineTopic(
  'publication_approval',
  PublicationApproval,
  removalWins(),
)

/** An approval names the words that were read, so an amended scoring is withheld again. */
export function justificationsFingerprint(form: ScoringForm): string {
  return fingerprint([
    Object.fromEntries(
      Object.entries(loadScores(form)).map(([key, given]) => [key, given.justification]),
    ),
    form.automatic_fails_triggered.map(({ justification }) => justification),
  ])
}

/** The keys of the notes that approve a scoring's justifications as they stand. */
export function approvalsOf(response: BenchmarkResponse, form: ScoringForm): string[] {
  return notesOn(response, PUBLICATION_APPROVAL)
    .filter(({ value }) => value.rater === form.reviewer_id)
    .filter(({ value }) => value.on === justificationsFingerprint(form))
    .map(({ key }) => key)
}
