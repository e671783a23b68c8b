import { boundsOf } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import type { RubricPack } from '#core/model/pack.schema'
import { humanScorings } from '#core/model/rulings'
import type { ScoringContent } from '#core/model/scoring.schema'
import { countingScoring, type Counted } from './counting'
import { fitting, ratingIn } from './score-sheet'

/** A response with its case. */
export interface Placed {
  entry: BenchmarkCase
  response: BenchmarkResponse
}

/** The scoring that counts, with its words. */
export function countedOf(
  pack: RubricPack,
  { entry, response }: Placed,
): (Counted & { scoring?: ScoringContent }) | undefined {
  const scorings = humanScorings(response).filter(fitting(pack))
  const ratings = scorings.map(ratingIn(pack, entry, response))
  const counted = countingScoring(pack, boundsOf(pack, entry), ratings)
  return counted && { ...counted, scoring: scorings[ratings.indexOf(counted.rating)] }
}
