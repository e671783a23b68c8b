import { frozenPhrases as phrases } from '#core/journal/frozen.phrases'
import { PACK, PACK_KEY } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { benchmarkOf } from '#core/journal/projection'
import { FROZEN_RUBRIC, RELEASE } from '#core/journal/releases'
import { oncePerObject } from '#core/lib/collections'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { notesOn } from '#core/model/notes'
import { DEFAULT_PACK, maxTotal } from '#core/model/pack'
import { rubricFingerprint } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import { sheetOfVersion, type Rating, type ScoreSheet } from './sheet'

// A workspace has one rubric, which may change for a later edition. A frozen edition keeps its own:
// its figures are computed under that one, and it takes no scoring made under another.

type Rubrics = Record<string, RubricPack>

const fingerprintOf = oncePerObject(rubricFingerprint)

/** By version, the rubric of each frozen edition that today's would score differently. */
export function frozenRubrics(ledger: Ledger): Rubrics {
  const benchmark = benchmarkOf(ledger)
  const rubrics = notedRubrics(benchmark)
  for (const [, { froze, statement }] of ledger.all(RELEASE)) {
    if (!froze) continue
    const used = [DEFAULT_PACK, ...ledger.history(PACK, PACK_KEY).flatMap(({ body }) => body ?? [])]
    const pack = used.findLast((one) => fingerprintOf(one) === statement.rubric.sha256)
    if (pack) rubrics.set(froze.edition, pack)
  }
  return differingFrom(benchmark.pack, rubrics)
}

/** The same for a benchmark that was exported, which has no journal to look them up in. */
export function exportedRubrics(benchmark: Pick<Benchmark, 'pack' | 'notes'>): Rubrics {
  return differingFrom(benchmark.pack, notedRubrics(benchmark))
}

function notedRubrics(benchmark: Pick<Benchmark, 'notes'>) {
  return new Map(notesOn(benchmark, FROZEN_RUBRIC).map(({ value }) => [value.version, value.pack]))
}

function differingFrom(today: RubricPack, rubrics: Map<string, RubricPack>): Rubrics {
  return Object.fromEntries(
    [...rubrics].filter(([, pack]) => fingerprintOf(pack) !== fingerprintOf(today)),
  )
}

/** A workspace's benchmark as it leaves whole: with a note of each frozen rubric. */
export function withRubricNotes(ledger: Ledger): Benchmark {
  const benchmark = benchmarkOf(ledger)
  const [rubrics, noted] = [frozenRubrics(ledger), notedRubrics(benchmark)]
  const notes = ledger.all(RELEASE).flatMap(([, { froze, by: author, at }]) => {
    const version = froze?.edition ?? ''
    const pack = rubrics[version]
    if (!pack || noted.has(version)) return []
    const topic = FROZEN_RUBRIC.name
    return { key: `${topic}-${version}`, topic, author, at, value: { version, pack } }
  })
  return { ...benchmark, notes: [...benchmark.notes, ...notes] }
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

export function refuseToScore(rubrics: Rubrics, version: string): void {
  if (rubrics[version]) throw new Refusal(phrases.takesNoScoring, { version })
}

/** One version of an exported benchmark's sheet, under the rubric that it was frozen with. */
export function sheetOfEdition(benchmark: Benchmark, all: ScoreSheet, version: string): ScoreSheet {
  const [sheet, pack] = [sheetOfVersion(all, version), exportedRubrics(benchmark)[version]]
  return pack ? sheetUnder(sheet, pack) : sheet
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
