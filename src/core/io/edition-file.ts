import type { Static } from 'typebox'
import { runName, scoringKey } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { Edition } from '#core/model/edition'
import { raterAndRun, withOtherRuns } from '#core/model/judge-runs'
import type { EditionFile, ReleaseRecord } from '#core/model/release-records.schema'

// Keys are a workspace's own, so a file names what was frozen by its place in the layout.

/** The key and the name of each case, response and scoring. */
function keysAndNames(cases: BenchmarkCase[]): [key: string, name: string][] {
  return cases.flatMap(({ key, document: { case_id }, responses }) => [
    [key, case_id],
    ...responses.flatMap((response): [string, string][] => {
      const { key, provenance } = response
      const name = `${case_id}/${provenance && runName(provenance)}`
      const ofScorings = withOtherRuns(response).map((one): [string, string] => [
        one.key,
        scoringKey(name, raterAndRun(one)),
      ])
      return [[key, name], ...ofScorings]
    }),
  ])
}

function renamed(release: ReleaseRecord, names: Map<string, string>): ReleaseRecord {
  const { froze } = release
  const keys = [...new Set(froze?.keys.flatMap((key) => names.get(key) ?? []))]
  return { ...release, froze: froze && { edition: froze.edition, keys } }
}

export function editionFile(
  { pack, releases }: Edition,
  cases: BenchmarkCase[],
): Static<typeof EditionFile> {
  const names = new Map(keysAndNames(cases))
  const named = releases.map((release) => renamed(release, names))
  for (const { froze } of named) froze?.keys.sort()
  return { format: 1, pack, releases: named }
}

/** A file's releases over these cases. Undefined if anything that they froze is missing. */
export function releasesOver(
  filed: ReleaseRecord[],
  cases: BenchmarkCase[],
): ReleaseRecord[] | undefined {
  const keys = new Map(keysAndNames(cases).map(([key, name]) => [name, key]))
  const isWhole = filed.every(({ froze }) => froze?.keys.every((name) => keys.has(name)) ?? true)
  return isWhole ? filed.map((release) => renamed(release, keys)) : undefined
}
