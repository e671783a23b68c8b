import { filedAs } from '#core/features/authoring/numbering'
import { guidanceCarried } from '#core/features/judges/guidance'
import { EDITION, editionChanges } from '#core/journal/editions'
import { frozenIn } from '#core/journal/frozen'
import { ATTACHMENT, CASE, noteChange, RESPONSE, SCORING } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { changesFor } from '#core/journal/projection'
import { change, randomKey, type Change, type Kind } from '#core/journal/record'
import { RELEASE } from '#core/journal/releases'
import { contentOfCase, scoringKey, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse, Note } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import { editionPrompt, promptFileOf, promptPath } from '#core/model/edition-prompt'
import { isFinished } from '#core/model/faults'
import { heldOutLater } from '#core/model/held-out'
import { raterAndRun, RUN_CHOICE, withOtherRuns } from '#core/model/judge-runs'
import { notesOn } from '#core/model/notes'
import type { RubricPack } from '#core/model/pack.schema'
import type { ReleaseRecord } from '#core/model/release-records.schema'
import { REVIEW_STEP, reviewOf, stepsOf } from '#core/model/review'
import { stampOf } from '#core/model/stamp'
import { isErrata } from '#core/model/version'
import { entriesOf, type ReleaseContent } from './edition'
import { stampsOf } from './plan'

function refiled(pack: RubricPack, entry: BenchmarkCase, version: string) {
  return filedAs(pack, contentOfCase(entry), { id: entry.document.case_id, version })
}

/** What the journal takes in once a release is out. Errata and snapshots freeze nothing. */
export function publicationChanges(
  ledger: Ledger,
  edition: ReleaseContent,
  published: Omit<ReleaseRecord, 'stamps' | 'froze'>,
): Change[] {
  const { statement, by } = published
  const { release, benchmark_version: version } = statement
  const record = { ...published, stamps: stampsOf(edition) }
  if (statement.snapshot || isErrata(release)) return [change(RELEASE, release, record)]

  const { pack, benchmark } = edition
  const { cases } = benchmark
  const later = heldOutLater(benchmark)
  const own = cases.filter((entry) => entry.version === edition.version)
  const frozen = [
    ...entriesOf(edition),
    ...own.filter((one) => (one.heldOut || later.includes(one.key)) && isFinished(pack, one)),
  ]
  const renamed = version === edition.version ? [] : own
  const responses = frozen.flatMap((entry) => entry.responses)
  const held = [
    [CASE, frozen],
    [RESPONSE, responses],
    // Only those that count, so that choosing another run of a judge later moves nothing.
    [SCORING, responses.flatMap(({ scorings }) => scorings)],
  ] as const
  const keys = held.flatMap(([, things]) => things.map(({ key }) => key))
  // Renamed cases get their revision in this very write.
  const revisions = held
    .slice(renamed.length ? 1 : 0)
    .flatMap(([kind, things]) =>
      things.flatMap(({ key }) => ledger.heads(kind as Kind, key).map(({ id }) => id)),
    )
  return [
    ...editionChanges(ledger, benchmark, version, pack),
    ...(renamed.length ? [change(EDITION, edition.version, null)] : []),
    ...promptChanges(edition, version),
    ...renamed.map((entry) => change(CASE, entry.key, refiled(pack, entry, version))),
    ...frozen
      .filter((entry) => reviewOf(entry).state !== 'frozen')
      .map((entry) => {
        const turn = (stepsOf(entry).at(-1)?.value.turn ?? -1) + 1
        const step = { step: 'frozen' as const, turn, on: stampOf(entry) }
        return noteChange(REVIEW_STEP, step, { author: by, about: entry.key })
      }),
    change(RELEASE, release, { ...record, froze: { edition: version, keys, revisions } }),
  ]
}

/** The prompt that went out is the edition's own from now on, under the version that it was published as. */
function promptChanges({ benchmark, version: from }: ReleaseContent, to: string): Change[] {
  const { source, text } = editionPrompt(benchmark, from)
  if (source === 'unknown' || (source === 'own' && from === to)) return []
  const kept = change(ATTACHMENT, promptPath(to), { path: promptPath(to), text })
  return source === 'own' ? [change(ATTACHMENT, promptPath(from), null), kept] : [kept]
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
  const pack = packOf(benchmark, { version: from })
  const copyResponse = (response: BenchmarkResponse): BenchmarkResponse => {
    const key = randomKey()
    const scorings = withOtherRuns(response).map((scoring) => ({
      ...scoring,
      key: scoringKey(key, raterAndRun(scoring)),
    }))
    return { ...response, key, scorings, otherRuns: undefined, notes: copyNotes(response.notes) }
  }
  const copy = (entry: BenchmarkCase): BenchmarkCase => ({
    ...entry,
    key: randomKey(),
    notes: copyNotes(entry.notes.filter((note) => !isFrozenStep(note))),
    responses: withWork ? entry.responses.map(copyResponse) : [],
    examples: withWork ? entry.examples?.map(copyResponse) : undefined,
  })
  const cases = benchmark.cases
    .filter(({ version }) => version === from)
    .map((entry) => ({
      ...(frozenIn(ledger, entry.key) ? copy(entry) : entry),
      ...refiled(pack, entry, to),
    }))
  const editions = [
    ...benchmark.editions.filter(({ version }) => version !== to),
    { version: to, pack, releases: [] },
  ]
  const choices = notesOn(benchmark, RUN_CHOICE)
    .filter(({ value }) => withWork && value.version === from)
    .map((note) => ({ ...note, key: randomKey(), value: { ...note.value, version: to } }))
  const prompt = promptFileOf(benchmark, from)
  const attachments = prompt ? [{ ...prompt, path: promptPath(to) }] : []
  return changesFor(ledger, {
    ...benchmark,
    editions,
    cases,
    attachments,
    notes: [...choices, ...guidanceCarried(benchmark, from, to)],
  })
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
