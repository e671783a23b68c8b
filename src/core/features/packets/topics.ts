import { COMMENT, COMMENT_SETTLED } from '#core/features/authoring/comments'
import { FLAG, PRACTICE } from '#core/features/grading/topics'
import { IDEAL } from '#core/model/ideal'
import type { Topic } from '#core/model/notes'
import { REVIEW_STEP } from '#core/model/review'

// The notes that travel. Any other stays, the glossary above all.

/** Between a case's author, its reviewer and the committee. */
export const CASE_TOPICS: Topic[] = [REVIEW_STEP, COMMENT, COMMENT_SETTLED, IDEAL]
/** Between the member who wrote them on a response and the committee. */
export const RESPONSE_TOPICS: Topic[] = [FLAG, PRACTICE]

export function topicIn(topics: Topic[], name: string): Topic | undefined {
  return topics.find((topic) => topic.name === name)
}
