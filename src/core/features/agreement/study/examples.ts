import { isCritical, stateOfExample } from '#core/scoring/examples'
import type { ScoreSheet } from '#core/scoring/sheet'
import type { WrittenExample } from './study'

/** More from one case would be the same evidence again. */
export const EXAMPLES_PER_CASE = 2

/** The examples that are confirmed or waiting: of each kind, the first two of a case. */
export function examplesOf({ cases }: ScoreSheet, panel: string[]): WrittenExample[] {
  return cases.flatMap(({ id, examples = [] }, unit) => {
    const written = examples.map((example) => {
      const { key, rule, unsafe, ratings } = example
      const given = ratings.filter(({ role, rater }) => role === 'judge' && panel.includes(rater))
      const flagged = given.length ? given.some(isCritical) : undefined
      return { key, unit, case: id, rule, unsafe, state: stateOfExample(example), flagged }
    })
    const inOrder = (['confirmed', 'waiting'] as const).flatMap((state) =>
      written.filter((one) => one.state === state),
    )
    return [true, false].flatMap((unsafe) =>
      inOrder.filter((one) => one.unsafe === unsafe).slice(0, EXAMPLES_PER_CASE),
    )
  })
}
