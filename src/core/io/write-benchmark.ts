import { idealFiles } from '#core/model/ideal'
import { sumOf } from '#core/lib/collections'
import { writeJson, writeYaml } from '#core/lib/formats/structured'
import { sameContent } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import { runName, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import { writeCase } from '#core/model/case-file'
import { latestPack, packOf } from '#core/model/edition'
import { isFinished } from '#core/model/faults'
import { raterAndRun, withOtherRuns } from '#core/model/judge-runs'
import { loadAnswer } from '#core/model/long-text'
import type { RubricPack } from '#core/model/pack.schema'
import type { Provenance } from '#core/model/response.schema'
import { inFront } from '#core/model/rulings'
import type { ScoringContent } from '#core/model/scoring.schema'
import { countedOf } from '#core/scoring/counted'
import { resultTables } from '#core/scoring/result-tables'
import { scoreSheet } from '#core/scoring/score-sheet'
import { editionFile } from './edition-file'
import { writeGold } from './gold-file'
import type { CaseSidecar } from './sidecar.schema'

type Attributed = Omit<BenchmarkResponse, 'scorings'> & {
  provenance: Provenance
  scorings: ScoringContent[]
  /** The rater whose scoring counts. */
  counting?: string
}

/** The whole benchmark in the committee's layout, golds and all else that is private included. */
export function* benchmarkFiles(benchmark: Benchmark): Generator<[string, string | Uint8Array]> {
  yield* new Map(
    [...benchmark.attachments, ...idealFiles(benchmark)].map(({ path, text }) => [path, text]),
  )
  for (const entry of splitByFinished(benchmark).finished)
    yield* new Map(caseFiles(packOf(benchmark, entry), entry))
  yield* generalFiles(benchmark)
}

/** Near enough for a progress bar. */
export function roughFileCount({ cases }: Benchmark): number {
  return sumOf(
    cases,
    ({ responses }) => 3 + sumOf(responses, (one) => 1 + withOtherRuns(one).length),
  )
}

/** The files that are of no one case. None of them holds a response's text. */
export function* generalFiles(benchmark: Benchmark): Generator<[string, string | Uint8Array]> {
  const { subjects, judges, notes } = benchmark
  const { finished, unfinished } = splitByFinished(benchmark)
  if (subjects.length) yield ['subjects/registry.yaml', writeYaml({ subjects })]
  if (judges.length) yield ['judges/registry.yaml', writeYaml({ judges })]
  for (const [name, table] of resultTables(scoreSheet(benchmark))) yield [`results/${name}`, table]

  const pack = latestPack(benchmark)
  yield ['osmark/pack.json', writeJson(pack)]
  for (const edition of benchmark.editions) {
    const own = finished.filter(({ version }) => version === edition.version)
    if (edition.releases.length || !own.length || !sameContent(edition.pack, pack))
      yield [`osmark/editions/${edition.version}.json`, writeJson(editionFile(edition, own))]
  }
  if (notes.length) yield ['osmark/notes.json', writeJson({ format: 1, notes })]
  if (unfinished.length)
    yield ['osmark/unfinished.json', writeJson({ format: 1, cases: unfinished })]
}

/** A draft with blanks, or a second case under one number, would not be a valid file. */
export function splitByFinished(
  benchmark: Benchmark,
): Record<'finished' | 'unfinished', BenchmarkCase[]> {
  const { cases } = benchmark
  const byName = new Map<string, BenchmarkCase>()
  for (const entry of cases) {
    const name = `${entry.version}/${entry.document.case_id}`
    if (!byName.has(name) && isFinished(packOf(benchmark, entry), entry)) byName.set(name, entry)
  }
  const finished = new Set(byName.values())
  return { finished: [...finished], unfinished: cases.filter((entry) => !finished.has(entry)) }
}

export function* caseFiles(pack: RubricPack, entry: BenchmarkCase): Generator<[string, string]> {
  const { version, gold } = entry
  const id = entry.document.case_id
  const responses = entry.responses.flatMap((response) => asFiled(pack, entry, response) ?? [])
  yield [`${entry.heldOut ? 'held_out' : 'cases'}/${version}/${id}.md`, writeCase(entry.document)]
  if (gold) {
    const answer = { ...gold.answer, case_id: id, benchmark_version: version }
    yield [`golds/${version}/${id}_gold.md`, writeGold({ ...gold, answer })]
  }
  for (const response of responses) yield* responseFiles(entry, response)
  yield [`osmark/cases/${version}/${id}.json`, writeJson(sidecarOf(entry, responses))]
}

function asFiled(pack: RubricPack, entry: BenchmarkCase, response: BenchmarkResponse) {
  const { provenance } = response
  const counted = countedOf(pack, { entry, response })
  const scorings = response.scorings.map((scoring) => inFront(scoring, counted?.scoring))
  return provenance && { ...response, provenance, scorings, counting: counted?.rating.rater }
}

/** A response's place under `responses/`, which its scorings' names start with too. */
export function stemOf(
  { version, document }: BenchmarkCase,
  { subject_id, run_id }: Provenance,
): string {
  return `${version}/${subject_id}/${document.case_id}__${run_id}`
}

/** For a response that goes without its case's sidecar: the committee's schema has no field for the prompt. */
export function promptRecord(
  entry: BenchmarkCase,
  { provenance, prompt, usage }: Pick<BenchmarkResponse, 'provenance' | 'prompt' | 'usage'>,
): [path: string, text: string][] {
  if (!provenance || !prompt) return []
  return [
    [`osmark/details/${stemOf(entry, provenance)}.json`, writeJson({ format: 1, prompt, usage })],
  ]
}

export function responseFile(
  entry: BenchmarkCase,
  { provenance, answer }: Pick<Attributed, 'provenance' | 'answer'>,
): [path: string, text: string] {
  const { confidence, ...origin } = provenance
  const head = { case_id: entry.document.case_id, benchmark_version: entry.version }
  return [
    `responses/${stemOf(entry, provenance)}.json`,
    writeJson({ ...head, ...origin, ...loadAnswer({ answer }), confidence }),
  ]
}

function* responseFiles(entry: BenchmarkCase, response: Attributed): Generator<[string, string]> {
  const { subject_id, subject_version, run_id } = response.provenance
  const {
    version: benchmark_version,
    document: { case_id },
  } = entry
  const stem = stemOf(entry, response.provenance)
  yield responseFile(entry, response)

  const { scorings, otherRuns = [] } = response
  for (const [at, { form, byJudge }] of [...scorings, ...otherRuns].entries()) {
    const { evaluation_id, scoring_timestamp_utc, reviewer_id, ...scores } = form
    const folder = byJudge ? 'judging' : reviewer_id === response.counting ? 'scoring' : 'reviews'
    const response_ref = { case_id, subject_id, subject_version, run_id }
    yield [
      at < scorings.length
        ? `${folder}/${stem}__eval-${reviewer_id}.json`
        : `osmark/other_runs/${stem}__eval-${raterAndRun({ form, byJudge })}.json`,
      writeJson({
        evaluation_id,
        benchmark_version,
        scoring_timestamp_utc,
        reviewer_id,
        response_ref,
        ...scores,
      }),
    ]
  }
}

function sidecarOf(entry: BenchmarkCase, responses: Attributed[]): CaseSidecar {
  const ofScorings = ({ scorings, otherRuns = [] }: Attributed) =>
    Object.fromEntries(
      [...scorings, ...otherRuns]
        .sort((a, b) => compareText(raterAndRun(a), raterAndRun(b)))
        .map(({ form, byJudge, usedGold, details, unknown, rivals }) => [
          raterAndRun({ form, byJudge }),
          { usedGold, details, unknown, rivals },
        ]),
    )
  return {
    format: 1,
    details: entry.details,
    publishedBounds: entry.publishedBounds,
    goldUnknown: entry.gold?.unknown,
    notes: entry.notes,
    examples: entry.examples,
    responses: Object.fromEntries(
      responses.map((response) => {
        const { answeredCase, prompt, usage, unknown, notes } = response
        return [
          runName(response.provenance),
          { answeredCase, prompt, usage, unknown, notes, scorings: ofScorings(response) },
        ]
      }),
    ),
  }
}
