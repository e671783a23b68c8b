import { groupBy } from '#core/lib/collections'
import { schemaPhrases } from '#core/lib/schema/schema.phrases'
import { describePath, faultsOf } from '#core/lib/schema/validate'
import { fold, foldToKey } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import { readDecimal } from '#core/lib/text/numbers'
import { dayOrderOf, readTimestamp } from '#core/lib/text/timestamps'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import { answerFaults } from '#core/model/faults'
import { ResponseFile, type Answer, type Provenance } from '#core/model/response.schema'
import { answerInCells, BadCell, readReply, withPartKeys } from './answer'
import { caseFinder, type Destination } from './cases'
import { spellingsOf, type GivenField, type Mapping, type OwnField } from './fields'
import { responsePhrases as phrases } from './responses.phrases'
import type { Row } from './table'

export interface RowResponse {
  entry: BenchmarkCase
  answer: Answer
  provenance: Provenance
  provider: string
  /** Whether the user or the file named the run. If not, it is the day's first. */
  hasOwnRun: boolean
}

type Reply = Map<string, unknown>

const CONFIDENCE = ['confidence', 'confianza']
const quoted = (text: string) => (text.length > 40 ? `${text.slice(0, 39)}…` : text)

/** Reads the rows of one table under one mapping. */
export class RowReader {
  /** The fields of replies that the rubric has no place for. */
  readonly leftOut = new Set<string>()
  private readonly columns: Map<string, number[]>
  private readonly findCases
  private readonly dayOrder
  private readonly versions = new Map<string, Set<string>>()
  /** The spelling under which each model is held, by its id without case or punctuation. */
  private readonly subjects = new Map<string, string>()
  private hasFractions?: boolean

  constructor(
    private readonly benchmark: Destination,
    private readonly mapping: Mapping,
    private readonly rows: Row[],
  ) {
    this.columns = groupBy(mapping.columns.keys(), (column) => mapping.columns[column] ?? '')
    this.findCases = caseFinder(benchmark)
    this.dayOrder = dayOrderOf(rows.map((row) => this.own(row, 'timestamp_utc')))
    for (const { subject_id, versions = [] } of benchmark.subjects)
      this.meet(subject_id, ...versions.map(({ subject_version }) => subject_version))
    for (const { provenance } of benchmark.cases.flatMap(({ responses }) => responses))
      if (provenance) this.meet(provenance.subject_id, provenance.subject_version)
  }

  /** Throws `BadCell` for the first thing that is wrong. */
  read(row: Row): RowResponse {
    const reply = this.replyOf(row)
    const entry = this.caseOf(row, reply)
    const answer = this.answerOf(row, reply)
    const subject_id = this.subjectOf(row)
    const [served_model, track] = [this.own(row, 'served_model'), fold(this.own(row, 'track'))]
    const provenance = {
      subject_id,
      subject_version: this.own(row, 'subject_version') || this.onlyVersionOf(subject_id),
      ...(served_model && { served_model }),
      ...(track && { track }),
      ...this.runOf(row),
      confidence: this.confidenceOf(this.confidenceText(row, reply)),
    }
    const file = {
      case_id: entry.document.case_id,
      benchmark_version: entry.version,
      ...provenance,
    }
    const [fault] = [
      ...faultsOf(ResponseFile, file),
      ...answerFaults(packOf(this.benchmark, entry), answer),
    ]
    if (fault) {
      const [field = '', entryAt, part] = fault.path
      const params = { path: describePath(fault.path), why: fault.message }
      const isOwnColumn = this.columns.has(`${field}.${part}`)
      throw new BadCell(
        isOwnColumn ? `${field}.${part}` : String(field),
        entryAt === undefined ? fault.message : message(phrases.within, params),
      )
    }
    return {
      entry,
      answer: answer as RowResponse['answer'],
      provenance: provenance as Provenance,
      provider: this.own(row, 'provider'),
      hasOwnRun: this.own(row, 'run_id') !== '',
    }
  }

  private cells({ cells }: Row, field: string) {
    return (this.columns.get(field) ?? []).map((column) => cells[column] ?? '')
  }

  private own(row: Row, field: OwnField) {
    return (
      this.mapping.given[field as GivenField]?.trim() || (this.cells(row, field)[0]?.trim() ?? '')
    )
  }

  private replyOf(row: Row): Reply {
    const text = this.own(row, 'reply')
    if (text) return readReply(text)
    const hasAnswer = this.benchmark.pack.criteria.some(({ key }) => this.columns.has(key))
    if (this.columns.has('reply') && !hasAnswer) throw new BadCell('reply', schemaPhrases.empty)
    return new Map()
  }

  private caseOf(row: Row, reply: Reply) {
    const echoed = typeof reply.get('case_id') === 'string' ? String(reply.get('case_id')) : ''
    const id = this.own(row, 'case_id') || echoed
    if (!id) throw new BadCell('case_id', schemaPhrases.empty)
    const typed = this.own(row, 'benchmark_version').toLowerCase().replace(',', '.')
    const version = typed.replace(
      /^v? ?(\d+)(\.\d+)?$/,
      (_, major, minor = '.0') => `v${major}${minor}`,
    )
    const found = this.findCases(id).filter((entry) => !version || entry.version === version)
    const chosen = found.filter((one) => one.version === this.benchmark.chosen)
    const [entry, other] = chosen.length ? chosen : found
    const params = { id: quoted(id), version: quoted(version) }
    if (!entry)
      throw new BadCell('case_id', message(version ? phrases.noCaseIn : phrases.noCase, params))
    if (other) {
      const versions = found.map((one) => one.version).join(', ')
      const phrase = other.version === entry.version ? phrases.twinCases : phrases.severalEditions
      throw new BadCell('case_id', message(phrase, { ...params, versions }))
    }
    // Rows that were sorted without their neighbours would give answers to the wrong cases.
    const named = this.findCases(echoed)
    if (named.length && !named.includes(entry))
      throw new BadCell('reply', message(phrases.otherCase, { ...params, other: quoted(echoed) }))
    return entry
  }

  private answerOf(row: Row, reply: Reply): Record<string, unknown> {
    const unused = new Set(reply.keys())
    const fields = this.benchmark.pack.criteria.map((criterion) => {
      const name = spellingsOf(criterion).find((spelling) => reply.has(spelling)) ?? criterion.key
      unused.delete(name)
      const value = answerInCells(criterion, (field) => this.cells(row, field)) ?? reply.get(name)
      return [criterion.key, withPartKeys(criterion, value, this.leftOut)] as const
    })
    for (const name of unused)
      if (![...CONFIDENCE, 'case_id'].includes(name)) this.leftOut.add(name)
    return Object.fromEntries(fields)
  }

  private meet(subject: string, ...versions: string[]) {
    if (!this.versions.has(subject)) this.versions.set(subject, new Set())
    for (const version of versions) this.versions.get(subject)?.add(version)
    if (!this.subjects.has(foldToKey(subject))) this.subjects.set(foldToKey(subject), subject)
  }

  private subjectOf(row: Row) {
    // Servers call a model `maker/model:size`, and an id becomes the name of a folder.
    const id = this.own(row, 'subject_id').replace(/[/:]/g, '-')
    if (!id) throw new BadCell('subject_id', schemaPhrases.empty)
    if (this.versions.has(id)) return id
    const held = this.subjects.get(foldToKey(id))
    // `command-r+` is not `command-r`.
    if (held && held.includes('+') === id.includes('+')) return held
    this.meet(id)
    return id
  }

  private onlyVersionOf(subject: string) {
    const versions = [...(this.versions.get(subject) ?? [])]
    if (versions.length < 2) return versions[0] ?? subject
    throw new BadCell(
      'subject_version',
      message(phrases.severalVersions, { subject, versions: versions.join(', ') }),
    )
  }

  private runOf(row: Row) {
    const run = this.own(row, 'run_id').toLowerCase()
    const date = this.own(row, 'timestamp_utc') || /^run-(\d{4}-\d\d-\d\d)-/.exec(run)?.[1]
    if (!date) throw new BadCell('timestamp_utc', phrases.noDate)
    const read = readTimestamp(date, this.dayOrder)
    if (!read?.iso) {
      const phrase = read ? phrases.ambiguousDate : phrases.notADate
      throw new BadCell('timestamp_utc', message(phrase, { found: quoted(date) }))
    }
    const number = /^(?:run[-_ ]?)?(\d{1,3})$/.exec(run || '1')?.[1]
    const run_id = number ? `run-${read.iso.slice(0, 10)}-${number.padStart(3, '0')}` : run
    return { run_id, timestamp_utc: read.iso }
  }

  private confidenceText(row: Row, reply: Reply) {
    const replied = CONFIDENCE.map((name) => reply.get(name)).find((value) => value !== undefined)
    return (
      this.own(row, 'confidence') ||
      (typeof replied === 'string' ? replied.trim() : (JSON.stringify(replied) ?? ''))
    )
  }

  private confidenceOf(text: string) {
    if (!text) throw new BadCell('confidence', schemaPhrases.required)
    const [, digits, percent] =
      /^((?:\d{1,3}(?:[.,]\d+)?|[.,]\d+)(?:e[+-]?\d+)?)\s?(%)?$/i.exec(text.normalize('NFKC')) ?? []
    const number = readDecimal(digits)
    const isShare = this.mapping.confidenceAsShare && !percent
    const params = { found: quoted(text) }
    // Beside a 0.8, a 1 may mean certainty.
    if (!isShare && !percent && number > 0 && (number < 1 || (number === 1 && this.anyFraction())))
      throw new BadCell('confidence', message(phrases.ambiguousConfidence, params))
    const value = isShare ? Number((number * 100).toFixed(6)) : number
    if (Number.isInteger(value) && value <= 100) return value
    throw new BadCell(
      'confidence',
      message(isShare ? phrases.notAShare : phrases.notAConfidence, params),
    )
  }

  private anyFraction() {
    return (this.hasFractions ??= this.rows.some((row) => {
      try {
        return /^0?[.,]0*[1-9]/.test(this.confidenceText(row, this.replyOf(row)))
      } catch {
        return false
      }
    }))
  }
}
