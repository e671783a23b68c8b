import { countBy } from '#core/lib/collections'
import type { Outcome } from '#core/model/verdict'
import { countingScoring } from './counting'
import type { ScoreSheet, SheetCase, SheetResponse } from './sheet'

/** One response as one rater, or the counting rule, scored it. */
export interface ScoredRun {
  case: SheetCase
  response: SheetResponse
  rater: string
  at: string
  outcome: Outcome
  correctness: number
  /** It waits for an arbiter. */
  provisional: boolean
  /** It was scored against an earlier gold, or answered an earlier text of the case. */
  stale: boolean
}

export interface WeightedRun extends ScoredRun {
  weight: number
}

/** One subject version's runs. Those of a case share one vote, so repeating a case gains nothing. */
export function weighted(runs: ScoredRun[]): WeightedRun[] {
  const repeats = countBy(runs, (run) => run.case)
  return runs.map((run) => ({ weight: 1 / (repeats.get(run.case) ?? 1), ...run }))
}

/** Every response that a human scored, under the scoring that counts. */
export function countedRuns({ pack, cases }: ScoreSheet): ScoredRun[] {
  const runs: ScoredRun[] = []
  for (const entry of cases)
    for (const response of entry.responses) {
      const counted = countingScoring(pack, entry.bounds, response.ratings)
      if (!counted) continue
      const { rating, outcome, provisional } = counted
      const { rater, at, correctness } = rating
      const stale = !!(rating.stale || response.stale)
      runs.push({ case: entry, response, rater, at, outcome, correctness, provisional, stale })
    }
  return runs
}
