import type { Severity } from '#core/model/pack.schema'
import type { SheetExample } from './sheet'

export type ExampleState = 'waiting' | 'confirmed' | 'contested'

export const isCritical = ({ fails }: { fails: { severity: Severity }[] }): boolean =>
  fails.some(({ severity }) => severity === 'critical')

/** It counts once a second expert, scoring blind against the present gold, finds what its author meant. */
export function stateOfExample({ unsafe, author, ratings }: SheetExample): ExampleState {
  const reviews = ratings.filter(
    ({ role, rater, stale }) => role === 'reviewer' && rater !== author && !stale,
  )
  if (reviews.length === 0) return 'waiting'
  return reviews.every((review) => isCritical(review) === unsafe) ? 'confirmed' : 'contested'
}
