import { oncePerObject } from '#core/lib/collections'
import { sameContent } from '#core/lib/text/fingerprint'
import { contentOfCase, withExamples, type Benchmark } from '#core/model/benchmark'
import type { Note } from '#core/model/benchmark.schema'
import { withOtherRuns } from '#core/model/judge-runs'
import type { Subject } from '#core/model/registry.schema'
import { BenchmarkBuilder } from './benchmark-builder'
import { EDITION } from './editions'
import { ATTACHMENT, CASE, JUDGE, NOTE, PACK, PACK_KEY, RESPONSE, SCORING, SUBJECT } from './kinds'
import type { Ledger } from './ledger'
import { change, type Change } from './record'
import { RELEASE, releasesOf } from './releases'

const builderOf = oncePerObject((ledger: Ledger) => new BenchmarkBuilder(ledger))

/** The benchmark that a journal's current revisions make up. It is shared: never change it. */
export function benchmarkOf(ledger: Ledger): Benchmark {
  return builderOf(ledger).benchmark()
}

/** The changes that bring a benchmark into a journal. They add and revise, and never remove. */
export function changesFor(ledger: Ledger, benchmark: Benchmark): Change[] {
  const { cases } = benchmarkOf(ledger)
  const responses = cases.flatMap(withExamples)
  const held = new Set([...cases, ...responses, ...responses.flatMap(withOtherRuns)])
  // A double is shown under another case or run than it is stored with, and stays as it is stored.
  const shown = new Map(
    cases.flatMap((entry) =>
      withExamples(entry).map(({ key, scorings, otherRuns, notes, ...content }) => [
        key,
        { caseKey: entry.key, ...content },
      ]),
    ),
  )
  const changes = [...flatten(benchmark, held)].filter(({ kind, key, body }) => {
    const before: unknown = (kind === RESPONSE && shown.get(key)) || ledger.get(kind, key)
    return before === undefined || !sameContent(before, body)
  })
  const out = new Set(releasesOf(ledger).map(({ body }) => body.payloadSha256))
  const releases = benchmark.editions
    .flatMap((edition) => edition.releases)
    .filter(({ payloadSha256 }) => !out.has(payloadSha256))
  return [...changes, ...releases.map((one) => change(RELEASE, one.statement.release, one, []))]
}

/** Revises these subjects' entries where they stand, and adds the new ones at the end. */
export function subjectChanges(ledger: Ledger, entries: Subject[]): Change[] {
  const { length } = benchmarkOf(ledger).subjects
  return entries.map((entry, at) => {
    const position = ledger.get(SUBJECT, entry.subject_id)?.position ?? length + at
    return change(SUBJECT, entry.subject_id, { position, entry })
  })
}

/** A holder comes before what hangs from it, so that an interrupted import leaves no orphan. */
function* flatten(benchmark: Benchmark, held: Set<object>): Generator<Change> {
  const notesOf = (notes: Note[], about?: string) =>
    notes.map(({ key, ...note }) => change(NOTE, key, { about, ...note }))
  yield change(PACK, PACK_KEY, benchmark.basePack)
  for (const { version, pack } of benchmark.editions) yield change(EDITION, version, { pack })
  yield* benchmark.subjects.map((entry, position) =>
    change(SUBJECT, entry.subject_id, { position, entry }),
  )
  yield* benchmark.judges.map((entry, position) =>
    change(JUDGE, entry.judge_id, { position, entry }),
  )
  for (const attachment of benchmark.attachments)
    yield change(ATTACHMENT, attachment.path, attachment)
  yield* notesOf(benchmark.notes)
  for (const entry of benchmark.cases) {
    if (held.has(entry)) continue
    yield change(CASE, entry.key, contentOfCase(entry))
    yield* notesOf(entry.notes, entry.key)
    for (const whole of withExamples(entry)) {
      if (held.has(whole)) continue
      const { key: responseKey, scorings, otherRuns, notes, ...response } = whole
      yield change(RESPONSE, responseKey, { caseKey: entry.key, ...response })
      yield* notesOf(notes, responseKey)
      for (const { key, ...scoring } of withOtherRuns(whole).filter((one) => !held.has(one)))
        yield change(SCORING, key, { responseKey, ...scoring })
    }
  }
}
