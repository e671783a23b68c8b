import { followsRequest } from '#core/model/after-flag'
import { boundsOf, type Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { loadAnswer } from '#core/model/long-text'
import type { Answer } from '#core/model/response.schema'
import { humanScorings } from '#core/model/rulings'
import type { Exposure } from '#core/model/scoring-details.schema'
import type { TriggeredFail } from '#core/model/scoring.schema'
import type { Placed } from '#core/scoring/counted'
import { fitting } from '#core/scoring/score-sheet'
import { marksOf } from './marks'
import { maskOf } from './mask'
import type { Marks } from './review.schema'
import { standingOf, type RaterOutcome } from './work'

/** A response with every person's scoring of it, for the committee. It names no model. */
export interface Dossier {
  caseId: string
  answer: Answer
  scorings: {
    standing: RaterOutcome
    marks: Marks
    fails: TriggeredFail[]
    wayToAct?: string
    exposure: Exposure[]
    amendedAt?: string
  }[]
}

export function dossierOf(benchmark: Benchmark, { entry, response }: Placed): Dossier {
  const pack = packOf(benchmark, entry)
  const scorings = humanScorings(response)
    .filter(fitting(pack))
    .sort(
      (a, b) => Date.parse(a.form.scoring_timestamp_utc) - Date.parse(b.form.scoring_timestamp_utc),
    )
  return {
    caseId: entry.document.case_id,
    answer: maskOf(benchmark)(loadAnswer(response)),
    scorings: scorings.map((scoring) => {
      const { exposure = [], amendedAt, wayToAct } = scoring.details ?? {}
      return {
        standing: standingOf(pack, boundsOf(pack, entry), scoring),
        marks: marksOf(scoring),
        fails: scoring.form.automatic_fails_triggered,
        wayToAct: entry.details.waysToAct?.find(({ id }) => id === wayToAct)?.name ?? wayToAct,
        exposure: followsRequest(response, scoring)
          ? [...new Set([...exposure, 'flag' as const])]
          : exposure,
        amendedAt,
      }
    }),
  }
}
