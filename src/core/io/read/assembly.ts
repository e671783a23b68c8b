import type { KeyMaker } from '#core/journal/kinds'
import { isRecord } from '#core/lib/collections'
import { Unreadable } from '#core/lib/formats/structured'
import { loaded, type Packed } from '#core/lib/packed'
import { describePath, type Fault } from '#core/lib/schema/validate'
import { sameContent } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import type { Problem } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { benchmarkPhrases as phrases } from '#core/model/benchmark.phrases'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import type { Provenance } from '#core/model/response.schema'
import type { Ids } from './ids'
import type { PlacedFile } from './sources'

export const ITEM_KINDS = ['cases', 'golds', 'responses', 'scorings', 'judgings', 'others'] as const
export type ItemKind = (typeof ITEM_KINDS)[number]

/** How what was read compares with what the base already held. */
export type Tally = Record<ItemKind, { added: number; same: number; changed: number }>

export interface AssemblyOptions {
  /** Packs answers and justifications, to take less memory. */
  pack?: <Value, Summary>(value: Value, summary: Summary, caseKey: string) => Packed<Value, Summary>
  /** Leaves them in their files instead, to be read again if they are ever loaded. */
  scoresOnly?: boolean
  /** What the files are laid over: a workspace's benchmark, when importing. It is not changed. */
  base?: Benchmark
  /** Whether a file that differs from the base replaces it. If not, it is only listed. */
  replace?: boolean
  /** A key for something new. By default its name in the layout, such as `v1.0/RO-FOUL-001`. */
  newKey?: KeyMaker
}

/** What the files have offered so far, by a name that is unique among these. */
type Offers = Map<string, { file: PlacedFile; content: unknown }>

/** A response, and the scorings that files have offered for it, by rater. */
interface ResponseSlot {
  response: BenchmarkResponse
  offers: Offers
}

type Run = Pick<Provenance, 'subject_id' | 'run_id'>

/** A benchmark being put together from files, and the account of what each file did to it. */
export class Assembly {
  readonly benchmark: Benchmark
  readonly tally = Object.fromEntries(
    ITEM_KINDS.map((kind) => [kind, { added: 0, same: 0, changed: 0 }]),
  ) as Tally
  readonly changedFiles: string[] = []
  readonly problems: Problem[] = []
  private readonly offers: Offers = new Map()
  /** By version, then by id. */
  private readonly cases = new Map<string, Map<string, BenchmarkCase>>()
  /** By subject, then by case. Files come subject by subject, so this order stays in the cache. */
  private readonly slots = new Map<string, Map<BenchmarkCase, ResponseSlot[]>>()

  constructor(
    base: Benchmark,
    readonly options: AssemblyOptions,
    readonly ids: Ids,
  ) {
    ids.settleHeld(base)
    this.benchmark = editableCopy(base)
    for (const entry of this.benchmark.cases) this.index(entry)
  }

  report(severity: Problem['severity'], file: PlacedFile, faults: Fault[]): void {
    for (const { path, message } of faults)
      this.problems.push({
        severity,
        file: file.name,
        place: describePath(path) || undefined,
        message,
      })
  }

  findCase(version: string, id: string): BenchmarkCase | undefined {
    return this.cases.get(version)?.get(id)
  }

  addCase(entry: BenchmarkCase): void {
    this.benchmark.cases.push(entry)
    this.index(entry)
  }

  findResponse(entry: BenchmarkCase, { subject_id, run_id }: Run): ResponseSlot | undefined {
    const slots = this.slots.get(subject_id)?.get(entry)
    return slots?.find(({ response }) => response.provenance?.run_id === run_id)
  }

  addResponse(entry: BenchmarkCase, response: BenchmarkResponse): void {
    entry.responses.push(response)
    this.indexResponse(entry, response)
  }

  /** Counts one item of a file against the one `held` under its name; says whether to take it. */
  offer(kind: ItemKind, name: string, file: PlacedFile, content: unknown, held: unknown): boolean {
    return this.offerAmong(this.offers, kind, `${kind} ${name}`, file, content, held)
  }

  offerAmong(
    offers: Offers,
    kind: ItemKind,
    name: string,
    file: PlacedFile,
    content: unknown,
    held: unknown,
  ): boolean {
    const earlier = offers.get(name)
    if (earlier) {
      if (sameContent(earlier.content, content)) return false
      const place = describePath(whereTheyDiffer(earlier.content, content))
      const isListed = earlier.file === file
      throw new Unreadable(
        message(isListed ? phrases.listedTwice : phrases.twoVersions, {
          other: earlier.file.name,
          name: name.replace(/^\S+ /, ''),
        }),
        place,
      )
    }
    offers.set(name, { file, content })

    const state = held === undefined ? 'added' : sameContent(held, content) ? 'same' : 'changed'
    this.tally[kind][state]++
    if (state === 'changed' && this.changedFiles.at(-1) !== file.name)
      this.changedFiles.push(file.name)
    return state === 'added' || (state === 'changed' && this.options.replace === true)
  }

  /** Offers an entry of a list whose entries are told apart by `idField`. */
  offerTo<Entry>(list: Entry[], idField: keyof Entry & string, file: PlacedFile, entry: Entry) {
    const at = list.findIndex((held) => held[idField] === entry[idField])
    if (this.offer('others', `${idField} ${entry[idField]}`, file, entry, list[at]))
      list[at < 0 ? list.length : at] = entry
  }

  private index(entry: BenchmarkCase) {
    const byId = this.cases.get(entry.version) ?? new Map<string, BenchmarkCase>()
    this.cases.set(entry.version, byId)
    if (!byId.has(entry.document.case_id)) byId.set(entry.document.case_id, entry)
    for (const response of entry.responses) this.indexResponse(entry, response)
  }

  private indexResponse(entry: BenchmarkCase, response: BenchmarkResponse) {
    const subject = response.provenance?.subject_id
    if (subject === undefined) return
    const byCase = this.slots.get(subject) ?? new Map<BenchmarkCase, ResponseSlot[]>()
    this.slots.set(subject, byCase)
    byCase.set(entry, [...(byCase.get(entry) ?? []), { response, offers: new Map() }])
  }
}

/** The path of the first difference, or of the first among the scores, which matter most. */
function whereTheyDiffer(a: unknown, b: unknown): Fault['path'] {
  if (!isRecord(a) || !isRecord(b)) return []
  const names = ['criterion_scores', 'score', ...Object.keys(a), ...Object.keys(b)]
  const name = names.find((field) => !sameContent(a[field], b[field]))
  if (name === undefined) return []
  const within = whereTheyDiffer(loaded(a[name]), loaded(b[name]))
  // Our own grouping of a file's fields, which the file does not show.
  return ['document', 'answer', 'provenance'].includes(name) ? within : [name, ...within]
}

/** Copies the holders and their lists. What they hold is shared: it is replaced, never edited. */
function editableCopy({
  editions,
  cases,
  subjects,
  judges,
  notes,
  attachments,
  ...rest
}: Benchmark): Benchmark {
  return {
    ...rest,
    editions: editions.map((edition) => ({ ...edition, releases: [...edition.releases] })),
    cases: cases.map((entry) => ({
      ...entry,
      notes: [...entry.notes],
      responses: entry.responses.map(editableResponse),
      ...(entry.examples && { examples: entry.examples.map(editableResponse) }),
    })),
    subjects: [...subjects],
    judges: [...judges],
    notes: [...notes],
    attachments: [...attachments],
  }
}

function editableResponse({ otherRuns = [], ...response }: BenchmarkResponse): BenchmarkResponse {
  const scorings = [...response.scorings, ...otherRuns]
  if (response.example) scorings.sort((a, b) => compareText(a.key, b.key))
  return { ...response, notes: [...response.notes], scorings }
}
