import type { Static, TSchema } from 'typebox'
import { groupBy } from '#core/lib/collections'
import { sameContent } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import { emptyBenchmark, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse, Note } from '#core/model/benchmark.schema'
import { countOneRun } from '#core/model/judge-runs'
import { withRivals } from '#core/model/rulings'
import { ASSIGNMENT } from './assignments'
import { withoutDoubles } from './doubles'
import { EDITION, editionsOf } from './editions'
import { ATTACHMENT, CASE, JUDGE, NOTE, PACK, PACK_KEY, RESPONSE, SCORING, SUBJECT } from './kinds'
import type { Ledger } from './ledger'
import { promptOfRun } from './model-runs'
import type { JournalRecord, Kind } from './record'
import { RELEASE } from './releases'

/** What notes on the whole benchmark hang from. No key is empty. */
const WHOLE = ''

/** The things of one kind, by the case or response that each hangs from. */
class Children<Schema extends TSchema> {
  /** Every key that has ever hung from a holder. It may have been moved or removed since. */
  private readonly keys = new Map<string, Set<string>>()

  constructor(
    private readonly ledger: Ledger,
    private readonly kind: Kind<Schema>,
    private readonly holderOf: (body: Static<Schema>) => string,
  ) {}

  /** Files a thing under each holder that a revision of it names, and tells of each. */
  file(key: string, onHolder: (holder: string) => void) {
    for (const { body } of this.ledger.history(this.kind, key)) {
      if (!body) continue
      const holder = this.holderOf(body)
      const keys = this.keys.get(holder)
      if (keys) keys.add(key)
      else this.keys.set(holder, new Set([key]))
      onHolder(holder)
    }
  }

  /** What hangs from a holder now, in key order. */
  from<Made>(holder: string, make: (key: string, body: Static<Schema>) => Made): Made[] {
    const made: Made[] = []
    for (const key of [...(this.keys.get(holder) ?? [])].sort()) {
      const body = this.ledger.get(this.kind, key)
      if (body && this.holderOf(body) === holder) made.push(make(key, body))
    }
    // A list that was pushed to has room for many more.
    return made.slice()
  }
}

/**
 * Keeps a ledger's benchmark up to date by building again only what new records touch. Every
 * other part stays the same object, so that what was computed from it can be remembered.
 */
export class BenchmarkBuilder {
  private followed = 0
  private latest: Benchmark
  private readonly cases = new Map<string, BenchmarkCase>()
  private readonly built = new Map<string, BenchmarkResponse>()
  private readonly joins = new WeakMap<BenchmarkCase, { from: unknown[]; cases: BenchmarkCase[] }>()
  private readonly responses
  private readonly scorings
  private readonly notes

  constructor(private readonly ledger: Ledger) {
    this.latest = emptyBenchmark(ledger.shipped)
    this.responses = new Children(ledger, RESPONSE, ({ caseKey }) => caseKey)
    this.scorings = new Children(ledger, SCORING, ({ responseKey }) => responseKey)
    this.notes = new Children(ledger, NOTE, ({ about }) => about ?? WHOLE)
  }

  benchmark(): Benchmark {
    const { ledger, latest } = this
    if (this.followed === ledger.size) return latest
    const records = ledger.since(this.followed)
    const touched = this.touchedBy(records)
    const kinds = new Set(records.map(({ kind }) => kind))
    // A freeze from another laptop may hold other revisions than those that were shown.
    if (kinds.has(RELEASE.name))
      for (const key of [...this.cases.keys(), ...this.built.keys()]) touched.add(key)
    for (const key of touched) this.built.delete(key)
    for (const key of touched) this.buildCase(key)
    this.followed = ledger.size
    const notes = touched.has(WHOLE) ? this.notesAbout(WHOLE) : latest.notes
    const isTouched = touched.size > 0 || kinds.has(ASSIGNMENT.name)
    const cases = isTouched ? countOneRun({ cases: this.listCases(), notes }) : latest.cases
    const next = {
      basePack: ledger.get(PACK, PACK_KEY) ?? ledger.shipped.pack,
      shipped: ledger.shipped,
      cases: isSameList(cases, latest.cases) ? latest.cases : cases,
      subjects: kinds.has(SUBJECT.name) ? inPosition(ledger.all(SUBJECT)) : latest.subjects,
      judges: kinds.has(JUDGE.name) ? inPosition(ledger.all(JUDGE)) : latest.judges,
      attachments: kinds.has(ATTACHMENT.name)
        ? ledger.all(ATTACHMENT).map(([, attachment]) => attachment)
        : latest.attachments,
      notes,
    }
    const mayDiffer =
      [EDITION, RELEASE, PACK, CASE].some(({ name }) => kinds.has(name)) || touched.has(WHOLE)
    const editions = mayDiffer ? editionsOf(ledger, next) : latest.editions
    const isSame = sameContent(editions, latest.editions)
    return (this.latest = { ...next, editions: isSame ? latest.editions : editions })
  }

  /** The keys of the cases and responses that these records change, or change something in. */
  private touchedBy(records: JournalRecord[]) {
    const touched = new Set<string>()
    const touch = (key: string) => void touched.add(key)
    for (const { kind, key } of records) {
      if (kind === SCORING.name) this.scorings.file(key, touch)
      else if (kind === NOTE.name) this.notes.file(key, touch)
      else if (kind === RESPONSE.name || kind === CASE.name) touch(key)
    }
    for (const key of [...touched]) this.responses.file(key, touch)
    return touched
  }

  private listCases() {
    const sorted = [...this.cases.values()].sort(byNumber)
    const alike = groupBy(sorted, ({ version, document }) => `${version}/${document.case_id}`)
    return [...alike.values()].flatMap((same) => this.joinDoubles(same))
  }

  /** Remembered until one of the cases changes or, where there were doubles, an assignment does. */
  private joinDoubles(same: BenchmarkCase[]) {
    const [first] = same as [BenchmarkCase]
    const from = [...same, this.ledger.countOf(ASSIGNMENT)]
    const known = this.joins.get(first)
    if (known && (isSameList(known.cases, same) || isSameList(known.from, from))) return known.cases
    const cases = withoutDoubles(this.ledger, same).sort(byNumber)
    this.joins.set(first, { from, cases })
    return cases
  }

  private buildCase(key: string) {
    const content = this.ledger.get(CASE, key)
    if (!content) return void this.cases.delete(key)
    const all = this.responses.from(
      key,
      (key, body) => this.built.get(key) ?? this.buildResponse(key, body),
    )
    const examples = all.filter(({ example }) => example)
    this.cases.set(key, {
      key,
      ...content,
      notes: this.notesAbout(key),
      responses: all.filter(({ example }) => !example),
      ...(examples.length && { examples }),
    })
  }

  private buildResponse(key: string, { caseKey, ...content }: Static<typeof RESPONSE.schema>) {
    const prompt = content.prompt ?? promptOfRun(this.ledger, caseKey, content.provenance)
    const response = {
      key,
      ...content,
      ...(prompt && { prompt }),
      notes: this.notesAbout(key),
      scorings: this.scorings.from(key, (key, body) => this.buildScoring(key, body)),
    }
    this.built.set(key, response)
    return response
  }

  /** Two laptops may each have revised it. A person's other scoring is never dropped unseen. */
  private buildScoring(key: string, { responseKey, ...content }: Static<typeof SCORING.schema>) {
    const [scoring, heads] = [{ key, ...content }, this.ledger.heads(SCORING, key)]
    if (heads.length < 2 || content.byJudge) return scoring
    return withRivals(
      scoring,
      heads.flatMap(({ body }) => body ?? []),
    )
  }

  private notesAbout(holder: string): Note[] {
    return this.notes.from(holder, (key, { about, ...note }) => ({ key, ...note }))
  }
}

function isSameList(a: unknown[], b: unknown[]) {
  return a.length === b.length && a.every((item, at) => item === b[at])
}

function byNumber(a: BenchmarkCase, b: BenchmarkCase) {
  return (
    compareText(a.version, b.version) ||
    compareText(a.document.case_id, b.document.case_id) ||
    compareText(a.key, b.key)
  )
}

function inPosition<Entry>(held: [string, { position: number; entry: Entry }][]): Entry[] {
  return held.sort(([, a], [, b]) => a.position - b.position).map(([, { entry }]) => entry)
}
