import { DEFAULT_PACK, maxTotal } from '#core/rubric/pack'
import type { RubricPack } from '#core/rubric/pack.schema'
import type { Rating, ScoreSheet } from '#core/scoring/sheet'
import { PACK, PACK_KEY } from '#core/workspace/kinds'
import type { Ledger } from '#core/workspace/ledger'
import { rubricFingerprint } from './changes'
import { RELEASE } from './kinds'

// A workspace has one rubric, which may change for a later edition. A frozen edition keeps its own.

/** By version, the rubric of each frozen edition that today's would score differently. */
export function frozenRubrics(ledger: Ledger): Record<string, RubricPack> {
  const today = rubricFingerprint(ledger.get(PACK, PACK_KEY) ?? DEFAULT_PACK)
  const rubrics: Record<string, RubricPack> = {}
  for (const [, { froze, statement }] of ledger.all(RELEASE)) {
    if (!froze || statement.rubric.sha256 === today) continue
    const used = [DEFAULT_PACK, ...ledger.history(PACK, PACK_KEY).flatMap(({ body }) => body ?? [])]
    const pack = used.findLast((one) => rubricFingerprint(one) === statement.rubric.sha256)
    if (pack) rubrics[froze.edition] = pack
  }
  return rubrics
}

/** A frozen edition's benchmark, or any other as it is. */
export function withFrozenRubric<Held extends { pack: RubricPack }>(
  ledger: Ledger,
  benchmark: Held,
  version: string,
): Held {
  const pack = frozenRubrics(ledger)[version]
  return pack ? { ...benchmark, pack } : benchmark
}

/** The sheet that the same work gives under an earlier rubric of its workspace. */
export function sheetUnder(sheet: ScoreSheet, pack: RubricPack): ScoreSheet {
  const places = pack.criteria.map(({ key }) =>
    sheet.pack.criteria.findIndex((criterion) => criterion.key === key),
  )
  const reordered = (rating: Rating) => ({
    ...rating,
    scores: places.map((at) => rating.scores[at] ?? NaN),
  })
  // The total can change only while no case has a ceiling of its own.
  const ceiling = maxTotal(pack) === maxTotal(sheet.pack) ? undefined : maxTotal(pack)
  const cases = sheet.cases.map((entry) => ({
    ...entry,
    bounds: { ...entry.bounds, ceiling: ceiling ?? entry.bounds.ceiling },
    responses: entry.responses.map((one) => ({ ...one, ratings: one.ratings.map(reordered) })),
  }))
  return { ...sheet, pack, cases }
}
