import { oncePerObject } from '#core/lib/collections'
import type { Benchmark } from './benchmark'
import { withOtherRuns } from './judge-runs'
import type { RubricPack } from './pack.schema'
import type { ReleaseRecord } from './release-records.schema'

export const FIRST_VERSION = 'v1.0'

/** One version of the benchmark. Its cases, responses and scorings are all under its pack. */
export interface Edition {
  version: string
  pack: RubricPack
  /** What has been published of it, the oldest first. */
  releases: ReleaseRecord[]
}

export type Editions = Pick<Benchmark, 'editions' | 'basePack'>

type InEdition = { version: string }

export function editionNamed({ editions }: Editions, version: string): Edition | undefined {
  return editions.find((edition) => edition.version === version)
}

/** What a new edition starts with. */
export function latestPack({ editions, basePack }: Editions): RubricPack {
  return editions.at(-1)?.pack ?? basePack
}

/** The pack of a case, of a run, or of anything else that belongs to an edition. */
export function packOf(benchmark: Editions, { version }: InEdition): RubricPack {
  return editionNamed(benchmark, version)?.pack ?? latestPack(benchmark)
}

/** The release that froze an edition. If two laptops each froze it, the earlier holds. */
export function freezeOf(benchmark: Editions, { version }: InEdition): ReleaseRecord | undefined {
  return editionNamed(benchmark, version)?.releases.find(({ froze }) => froze)
}

/** The keys of the cases, responses and scorings that a release froze. */
export const frozenKeys = oncePerObject(({ froze }: ReleaseRecord) => new Set(froze?.keys))

/** A frozen edition alone, less all that has come since. Any other leaves the benchmark as it is. */
export function asPublished(benchmark: Benchmark, version: string): Benchmark {
  const freeze = freezeOf(benchmark, { version })
  if (!freeze) return benchmark
  const isFrozen = ({ key }: { key: string }) => frozenKeys(freeze).has(key)
  const cases = benchmark.cases.filter(isFrozen).map((entry) => ({
    ...entry,
    responses: entry.responses.filter(isFrozen).map((response) => ({
      ...response,
      scorings: withOtherRuns(response).filter(isFrozen),
      otherRuns: undefined,
    })),
  }))
  return { ...benchmark, cases }
}
