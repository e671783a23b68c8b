import { filedAs } from '#core/features/authoring/numbering'
import { CASE, noteChange } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { changesFor } from '#core/journal/projection'
import { change, randomKey, type Change } from '#core/journal/record'
import { RELEASE } from '#core/journal/releases'
import { contentOfCase, scoringKey, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase, Note } from '#core/model/benchmark.schema'
import { isFinished } from '#core/model/faults'
import { raterAndRun, withOtherRuns } from '#core/model/judge-runs'
import type { RubricPack } from '#core/model/pack.schema'
import type { ReleaseRecord } from '#core/model/release-records.schema'
import { REVIEW_STEP, reviewOf, stepsOf } from '#core/model/review'
import { stampOf } from '#core/model/stamp'
import { isErrata } from '#core/model/version'
import { entriesOf, type ReleaseContent } from './edition'
import { stampsOf } from './plan'
import type { SealedRelease } from './seal'

function refiled(pack: RubricPack, entry: BenchmarkCase, version: string) {
  return filedAs(pack, contentOfCase(entry), { id: entry.document.case_id, version })
}

/** What the journal takes in once a release is on the disk. Errata and snapshots freeze nothing. */
export function publicationChanges(
  edition: ReleaseContent,
  { manifest, proofs }: SealedRelease,
  where: Pick<ReleaseRecord, 'path' | 'by' | 'at'>,
): Change[] {
  const { files, ...statement } = manifest.payload
  const { release, benchmark_version: version } = statement
  const stamps = stampsOf(edition)
  const record = { ...where, statement, payloadSha256: manifest.payload_sha256, stamps, proofs }
  if (statement.snapshot || isErrata(release)) return [change(RELEASE, release, record)]

  const { pack, cases } = edition.benchmark
  const own = cases.filter((entry) => entry.version === edition.version)
  const frozen = [
    ...entriesOf(edition),
    ...own.filter((one) => one.heldOut && isFinished(pack, one)),
  ]
  const keys = frozen.flatMap(({ key, responses }) => [
    key,
    ...responses.flatMap((one) => [one.key, ...withOtherRuns(one).map((scoring) => scoring.key)]),
  ])
  const renamed = version === edition.version ? [] : own
  return [
    ...renamed.map((entry) => change(CASE, entry.key, refiled(pack, entry, version))),
    ...frozen
      .filter((entry) => reviewOf(entry).state !== 'frozen')
      .map((entry) => {
        const turn = (stepsOf(entry).at(-1)?.value.turn ?? -1) + 1
        const step = { step: 'frozen' as const, turn, on: stampOf(entry) }
        return noteChange(REVIEW_STEP, step, { author: where.by, about: entry.key })
      }),
    change(RELEASE, release, { ...record, froze: { edition: version, keys } }),
  ]
}

/**
 * Copies an edition's cases into a new one, where they can be edited. Their approvals come along,
 * and hold until they are. Drafts that were never frozen are moved, since their history matters.
 */
export function nextEditionChanges(
  ledger: Ledger,
  benchmark: Benchmark,
  { from, to, withWork }: { from: string; to: string; withWork: boolean },
): Change[] {
  const frozen = new Set(ledger.all(RELEASE).flatMap(([, { froze }]) => froze?.keys ?? []))
  const copy = (entry: BenchmarkCase): BenchmarkCase => ({
    ...entry,
    key: randomKey(),
    notes: copyNotes(entry.notes.filter((note) => !isFrozenStep(note))),
    responses: (withWork ? entry.responses : []).map((response) => {
      const key = randomKey()
      const scorings = withOtherRuns(response).map((scoring) => ({
        ...scoring,
        key: scoringKey(key, raterAndRun(scoring)),
      }))
      return { ...response, key, scorings, otherRuns: undefined, notes: copyNotes(response.notes) }
    }),
  })
  const cases = benchmark.cases
    .filter(({ version }) => version === from)
    .map((entry) => ({
      ...(frozen.has(entry.key) ? copy(entry) : entry),
      ...refiled(benchmark.pack, entry, to),
    }))
  return changesFor(ledger, { ...benchmark, cases })
}

function isFrozenStep(note: Note) {
  return stepsOf({ notes: [note] }).some(({ value }) => value.step === 'frozen')
}

/** An answer names its flag, and a settlement its comment, by key; those names follow the copies. */
function copyNotes(notes: Note[]): Note[] {
  const keys = new Map(notes.map(({ key }) => [key, randomKey()]))
  const renamed = (_: string, part: unknown) => (typeof part === 'string' && keys.get(part)) || part
  return JSON.parse(JSON.stringify(notes), renamed) as Note[]
}
