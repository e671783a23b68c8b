import { sumOf } from '#core/lib/collections'
import { loaded, Packed } from '#core/lib/packed'
import type { Answer, ResponseContent } from './response.schema'
import type { BareScores, CriterionScores, ScoringForm } from './scoring.schema'

// Answers and justifications are most of a benchmark, so they may be packed. They are packed by
// case: go through them case by case, and take numbers from the two functions that load nothing.

export function loadAnswer({ answer }: Pick<ResponseContent, 'answer'>): Answer {
  return loaded(answer)
}

/** Each criterion's score with its justification. */
export function loadScores(form: Pick<ScoringForm, 'criterion_scores'>): CriterionScores {
  return loaded(form.criterion_scores)
}

/** The characters in an answer's fields. */
export function answerLength(answer: ResponseContent['answer']): number {
  return answer instanceof Packed ? answer.summary : lengthOf(answer)
}

/** A scoring's scores by criterion key, without their justifications. */
export function bareScores(given: ScoringForm['criterion_scores']): BareScores {
  if (given instanceof Packed) return given.summary
  const scores: BareScores = {}
  for (const key in given) scores[key] = given[key]?.score
  return scores
}

function lengthOf(part: string | object): number {
  return typeof part === 'string' ? part.length : sumOf(Object.values(part), lengthOf)
}
