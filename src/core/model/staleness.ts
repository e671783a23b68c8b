import { countWhere } from '#core/lib/collections'
import type { BenchmarkCase } from './benchmark.schema'
import { stepsOf, type NotedCase } from './review'
import { stampOf } from './stamp'

export interface Freshness {
  /** Whether a response answered other text than the case's. Unknown counts as current. */
  isStaleResponse(response: { answeredCase?: string }): boolean
  /** Whether a scoring used another gold than the case's. Unknown counts as current. */
  isStaleScoring(scoring: { usedGold?: string }): boolean
}

export function freshnessOf(entry: NotedCase): Freshness {
  const texts = equivalents(entry, 'text')
  // A scoring that names only the gold's file is held to that alone.
  const markings = [...equivalents(entry, 'marking')].flatMap((both) => [both, both.split('+')[0]])
  return {
    isStaleResponse: ({ answeredCase }) => !!answeredCase && !texts.has(answeredCase),
    isStaleScoring: ({ usedGold }) => !!usedGold && !markings.includes(usedGold),
  }
}

export interface WorkCount {
  responses: number
  scorings: number
}

/** The work that is stale. With `earlier`, only what was still current under that revision. */
export function staleWork(entry: BenchmarkCase, earlier?: NotedCase): WorkCount {
  const { responses } = entry
  if (responses.length === 0) return { responses: 0, scorings: 0 }
  const [is, was] = [freshnessOf(entry), earlier && freshnessOf(earlier)]
  const scorings = responses.flatMap((response) => response.scorings)
  return {
    responses: countWhere(responses, (it) => is.isStaleResponse(it) && !was?.isStaleResponse(it)),
    scorings: countWhere(scorings, (it) => is.isStaleScoring(it) && !was?.isStaleScoring(it)),
  }
}

export const hasWork = ({ responses, scorings }: WorkCount): boolean => responses + scorings > 0

/** The current fingerprint, and those that a chain of cosmetic signatures leads back to. */
function equivalents(entry: NotedCase, part: 'text' | 'marking') {
  const known = new Set([stampOf(entry)[part]])
  const steps = stepsOf(entry)
  for (const name of known)
    for (const { value } of steps)
      if (value.sameAs && value.on[part] === name) known.add(value.sameAs[part])
  return known
}
