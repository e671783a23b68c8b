import type { Static } from 'typebox'
import { PLAN_TOPIC } from '#core/features/agreement/plan'
import { COMMENT, COMMENT_SETTLED } from '#core/features/authoring/comments'
import { EDITION_TARGET } from '#core/features/authoring/coverage'
import { FLAG, FLAG_ANSWER, PRACTICE } from '#core/features/grading/topics'
import { ROW_NOTE } from '#core/features/releases/row-notes'
import { APPEAL, APPEAL_DECISION } from '#core/features/submissions/appeals'
import { SUBMISSION } from '#core/features/submissions/deadlines'
import { AUDIT, SAFETY_CHECK } from '#core/model/audit'
import { GUIDANCE } from '#core/model/guidance'
import { RULING } from '#core/features/panel/disagreements'
import { MARGIN } from '#core/features/results/margin'
import { CASE, NOTE } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import type { JournalRecord } from '#core/journal/record'
import { conforms } from '#core/lib/schema/validate'
import { PUBLICATION_APPROVAL } from '#core/model/approvals'
import { GLOSSARY } from '#core/model/glossary'
import { IDEAL } from '#core/model/ideal'
import { RUN_CHOICE } from '#core/model/judge-runs'
import { REVIEW_STEP } from '#core/model/review'
import { REVIEW_REQUEST, SCORINGS_SEEN } from '#core/model/review-notes'
import { SUCCESSION } from '#core/model/succession'
import type { Action } from './actions'
import { onResponse, type ActivityEvent } from './activity-event'

/** By topic: what writing such a note is, and what removing it is if that differs. */
const ACTIONS = new Map<string, [written: Action, removed?: Action]>([
  [COMMENT.name, ['commented']],
  [COMMENT_SETTLED.name, ['commentSettled']],
  [IDEAL.name, ['idealWritten']],
  [GLOSSARY.name, ['glossaryChanged']],
  [EDITION_TARGET.name, ['targetSet']],
  [PRACTICE.name, ['practised']],
  [FLAG.name, ['flagged', 'flagWithdrawn']],
  [FLAG_ANSWER.name, ['flagAnswered']],
  [SCORINGS_SEEN.name, ['scoringsSeen']],
  [REVIEW_REQUEST.name, ['reviewRequested', 'requestWithdrawn']],
  [PLAN_TOPIC.name, ['planFixed']],
  [GUIDANCE.name, ['guidanceChanged']],
  [RULING.name, ['ruledOnPanel']],
  [RUN_CHOICE.name, ['runChosen']],
  [SUBMISSION.name, ['modelSubmitted']],
  [AUDIT.name, ['auditDrawn']],
  [SAFETY_CHECK.name, ['safetyChecked']],
  [ROW_NOTE.name, ['rowNoted']],
  [APPEAL.name, ['appealed']],
  [APPEAL_DECISION.name, ['appealDecided']],
  [MARGIN.name, ['marginFixed']],
  [PUBLICATION_APPROVAL.name, ['publicationChosen']],
])

export function noteEvent(
  record: JournalRecord<Static<typeof NOTE.schema>>,
  ledger: Ledger,
): ActivityEvent | undefined {
  const { topic = '', about, value } = record.body ?? ledger.last(NOTE, record.key) ?? {}
  // The assignment or the scoring that it comes with tells it.
  if (topic === SUCCESSION.name) return undefined
  if (topic === REVIEW_STEP.name && conforms(REVIEW_STEP.schema, value))
    return { action: value.step, caseKey: about }

  const [written = 'other', removed] = ACTIONS.get(topic) ?? []
  const action = record.body ? written : (removed ?? written)
  if (about === undefined) return { action }
  return ledger.history(CASE, about).length
    ? { action, caseKey: about }
    : { action, ...onResponse(ledger, about) }
}
