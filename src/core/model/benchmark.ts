import { fingerprint } from '#core/lib/text/fingerprint'
import type { BenchmarkCase, BenchmarkResponse, Note } from './benchmark.schema'
import type { CaseContent, CaseDocument, Gold } from './case.schema'
import type { Edition } from './edition'
import type { RubricPack } from './pack.schema'
import type { Judge, Subject } from './registry.schema'
import type { Provenance } from './response.schema'
import { fullBounds, type Bounds } from './verdict'
import type { Shipped } from './whole-pack'

/** A whole benchmark, read from folders by a command or from a workspace by the Host. */
export interface Benchmark {
  /** In order of version. */
  editions: Edition[]
  /** The pack of a benchmark that has no edition yet. */
  basePack: RubricPack
  shipped: Shipped
  cases: BenchmarkCase[]
  subjects: Subject[]
  judges: Judge[]
  notes: Note[]
  /** Files of the layout that are kept as they came: failed calls, ideal responses, endpoints, prompts. */
  attachments: Attachment[]
}

export interface Attachment {
  path: string
  text: string
}

export function emptyBenchmark(shipped: Shipped, basePack = shipped.pack): Benchmark {
  return {
    editions: [],
    basePack,
    shipped,
    cases: [],
    subjects: [],
    judges: [],
    notes: [],
    attachments: [],
  }
}

export function boundsOf(pack: RubricPack, { gold, publishedBounds }: CaseContent): Bounds {
  if (gold) return { floor: gold.answer.rubric_floor, ceiling: gold.answer.rubric_ceiling }
  return publishedBounds ?? fullBounds(pack)
}

/** Names the text that a model is sent. Renumbering a case does not change it. */
export function caseFingerprint({ case_id, ...text }: CaseDocument): string {
  return fingerprint(text)
}

/** Names what a response is scored against. Renumbering a case or signing its gold does not. */
export function goldFingerprint({ answer }: Gold): string {
  const { case_id, benchmark_version, gold_author_id, gold_reviewer_id, ...scored } = answer
  return fingerprint(scored)
}

/** Tells one response of a case from another. */
export function runName({ subject_id, run_id }: Pick<Provenance, 'subject_id' | 'run_id'>): string {
  return `${subject_id}/${run_id}`
}

/** A case's own content, without its key and what hangs from it. */
export function contentOfCase({
  key,
  responses,
  examples,
  notes,
  ...content
}: BenchmarkCase): CaseContent {
  return content
}

/** All that raters score in a case: its responses, and its safety examples. */
export function withExamples({ responses, examples }: BenchmarkCase): BenchmarkResponse[] {
  return examples ? [...responses, ...examples] : responses
}

/** One key per rater and response, so that a second scoring is a revision and never counts twice. */
export function scoringKey(responseKey: string, rater: string): string {
  return `${responseKey}/${rater}`
}
