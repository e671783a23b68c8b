import type { Static } from 'typebox'
import { PLAN_TOPIC } from '#core/agreement/plan'
import { REVIEW_REQUEST, SCORINGS_SEEN } from '#core/agreement/review-notes'
import { GLOSSARY } from '#core/anonymize/glossary'
import { COMMENT, COMMENT_SETTLED } from '#core/authoring/comments'
import { EDITION_TARGET } from '#core/authoring/coverage'
import { REVIEW_STEP } from '#core/authoring/review'
import { PUBLICATION_APPROVAL } from '#core/release/approvals'
import { MARGIN } from '#core/results/margin'
import { FLAG, FLAG_ANSWER, PRACTICE } from '#core/review/topics'
import { conforms } from '#core/schema/validate'
import { CASE, NOTE } from '#core/workspace/kinds'
import type { Ledger } from '#core/workspace/ledger'
import type { JournalRecord } from '#core/workspace/record'
import type { Action } from './actions'
import { lastBody, onResponse, type Deed } from './deed'

/** By topic: what writing such a note is, and what removing it is if that differs. */
const ACTIONS = new Map<string, [written: Action, removed?: Action]>([
  [COMMENT.name, ['commented']],
  [COMMENT_SETTLED.name, ['commentSettled']],
  [GLOSSARY.name, ['glossaryChanged']],
  [EDITION_TARGET.name, ['targetSet']],
  [PRACTICE.name, ['practised']],
  [FLAG.name, ['flagged', 'flagWithdrawn']],
  [FLAG_ANSWER.name, ['flagAnswered']],
  [SCORINGS_SEEN.name, ['scoringsSeen']],
  [REVIEW_REQUEST.name, ['reviewRequested', 'requestWithdrawn']],
  [PLAN_TOPIC.name, ['planFixed']],
  [MARGIN.name, ['marginFixed']],
  [PUBLICATION_APPROVAL.name, ['publicationChosen']],
])

export function noteDeed(record: JournalRecord<Static<typeof NOTE.schema>>, ledger: Ledger): Deed {
  const { topic = '', about, value } = lastBody(ledger, NOTE, record) ?? {}
  if (topic === REVIEW_STEP.name && conforms(REVIEW_STEP.schema, value))
    return { action: value.step, caseKey: about }

  const [written = 'other', removed] = ACTIONS.get(topic) ?? []
  const action = record.body ? written : (removed ?? written)
  if (about === undefined) return { action }
  return ledger.history(CASE, about).length
    ? { action, caseKey: about }
    : { action, ...onResponse(ledger, about) }
}
