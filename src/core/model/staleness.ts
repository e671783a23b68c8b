import { countWhere } from '#core/lib/collections'
import type { BenchmarkCase } from './benchmark.schema'
import { latest } from './merge'
import { defineTopic, notesOn } from './notes'
import { stepsOf, type NotedCase } from './review'
import { SameGold } from './review-notes.schema'
import { stampOf } from './stamp'
import { isOvertaken } from './succession'

/** On a case: all that a grader elsewhere is told of a cosmetic signature. */
export const SAME_GOLD = defineTopic('same_gold', SameGold, latest)

export interface Freshness {
  /** Whether a response answered other text than the case's. Unknown counts as current. */
  isStaleResponse(response: { answeredCase?: string }): boolean
  /** Whether a scoring used another gold than the case's. Unknown counts as current. */
  isStaleScoring: (scoring: { usedGold?: string }) => boolean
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

/** The stale work that nothing has replaced. With `earlier`, only what was still current under that revision. */
export function staleWork(entry: BenchmarkCase, earlier?: NotedCase): WorkCount {
  const { responses } = entry
  if (responses.length === 0) return { responses: 0, scorings: 0 }
  const [is, was] = [freshnessOf(entry), earlier && freshnessOf(earlier)]
  const scorings = responses.flatMap((response) =>
    response.scorings.filter(
      (it) => is.isStaleScoring(it) && !isOvertaken(response, it, is.isStaleScoring),
    ),
  )
  return {
    responses: countWhere(responses, (it) => is.isStaleResponse(it) && !was?.isStaleResponse(it)),
    scorings: countWhere(scorings, (it) => !was?.isStaleScoring(it)),
  }
}

export const hasWork = ({ responses, scorings }: WorkCount): boolean => responses + scorings > 0

/** The current fingerprint, and those that a chain of cosmetic signatures leads back to. */
function equivalents(entry: NotedCase, part: 'text' | 'marking') {
  const known = new Set([stampOf(entry)[part]])
  const links = stepsOf(entry).map(({ value }) => [value.on[part], value.sameAs?.[part]])
  if (part === 'marking')
    for (const { value } of notesOn(entry, SAME_GOLD)) links.push([value.marking, value.sameAs])
  for (const name of known)
    for (const [later, earlier] of links) if (earlier && later === name) known.add(earlier)
  return known
}
