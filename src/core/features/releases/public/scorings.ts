import { promptRecord, stemOf } from '#core/io/write-benchmark'
import { writeJson } from '#core/lib/formats/structured'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { RubricPack } from '#core/model/pack.schema'
import { everyScoring, inFront, standingRulings, substanceOf } from '#core/model/rulings'
import type { ScoringContent, ScoringForm } from '#core/model/scoring.schema'
import { countedOf, type Placed } from '#core/scoring/counted'
import { isStale, ratingIn, replacedIn } from '#core/scoring/score-sheet'

/**
 * A response's scorings as the public gets them. Which one counts rests on the gold and on what an
 * arbiter had seen, so each keeps just enough of that for anyone to reach the same results.
 */
export function publicScorings(
  pack: RubricPack,
  placed: Placed,
  formOf: (scoring: ScoringContent) => ScoringForm,
): ScoringContent[] {
  const { entry, response } = placed
  const counted = countedOf(pack, placed)?.scoring
  const replaced = replacedIn(entry, response)
  const staleness = (scoring: ScoringContent) =>
    replaced.includes(scoring) ? { stale: true, replaced: true } : { stale: true }
  const published = new Map(
    everyScoring(response).map((scoring): [ScoringContent, ScoringContent] => [
      scoring,
      {
        form: formOf(scoring),
        byJudge: scoring.byJudge,
        filedAsCounting: scoring === counted,
        details: isStale(entry, scoring) ? staleness(scoring) : undefined,
      },
    ]),
  )
  const rulings = standingRulings(response)
  if (rulings.length > 0) {
    const ratingOf = ratingIn(pack, entry, response)
    const ruledOn = [...published]
      .flatMap(([own, one]) =>
        own.byJudge || rulings.includes(own) || ratingOf(own).late ? [] : substanceOf(one),
      )
      .sort()
    for (const [own, one] of published)
      if (rulings.includes(own)) one.details = { ...one.details, ruledOn }
  }
  return response.scorings.flatMap((scoring) => {
    const [first, ...rivals] = everyScoring({ scorings: [scoring] }).flatMap(
      (one) => published.get(one) ?? [],
    )
    if (!first || rivals.length === 0) return first ?? []
    return inFront({ ...first, rivals }, counted && published.get(counted))
  })
}

/** What of that the committee's schema has no field for. */
export function* detailsFiles(whole: BenchmarkCase): Generator<[string, string]> {
  yield* whole.responses.flatMap((response) => promptRecord(whole, response))
  for (const { provenance, scorings } of whole.responses)
    for (const { form, details, rivals } of scorings) {
      if (!provenance || (!details && !rivals)) continue
      const path = `osmark/details/${stemOf(whole, provenance)}__eval-${form.reviewer_id}.json`
      yield [path, writeJson({ format: 1, details, rivals })]
    }
}
