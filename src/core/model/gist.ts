import { sumOf } from '#core/lib/collections'
import type { ResponseContent } from './response.schema'
import type { ScoringForm } from './scoring.schema'

// The Host keeps answers and justifications packed, and unpacks one when it is read. What results
// need of them is kept beside, under this key, so that a pass over every scoring unpacks nothing.
export const GIST = Symbol('gist')

function gistOr<Part extends object, Gist>(compute: (part: Part) => Gist) {
  return (part: Part): Gist => (part as { [GIST]?: Gist })[GIST] ?? compute(part)
}

/** The characters in an answer's fields. */
export const answerLength = gistOr<ResponseContent['answer'], number>(lengthOf)

/** A scoring's scores by criterion key, without their justifications. */
export const bareScores = gistOr((given: ScoringForm['criterion_scores']) => {
  const scores: Record<string, number | undefined> = {}
  for (const key in given) scores[key] = given[key]?.score
  return scores
})

/** Stands for a part whose text is not kept at all. */
export function gistOnly<Part extends object>(part: Part, gistOf: (part: Part) => unknown): Part {
  return { [GIST]: gistOf(part) } as Part
}

function lengthOf(part: string | object): number {
  return typeof part === 'string' ? part.length : sumOf(Object.values(part), lengthOf)
}
