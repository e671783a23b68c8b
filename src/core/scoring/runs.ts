import { countingScoring } from './counting'
import type { ScoreSheet, SheetCase, SheetResponse } from './sheet'
import type { Outcome } from './verdict'

/** One response as one rater, or the counting rule, scored it. */
export interface ScoredRun {
  case: SheetCase
  response: SheetResponse
  rater: string
  at: string
  outcome: Outcome
  correctness: number
  provisional: boolean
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
      runs.push({ case: entry, response, rater, at, outcome, correctness, provisional })
    }
  return runs
}
