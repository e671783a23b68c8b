import { groupBy, oncePerObject } from '#core/lib/collections'
import { cellName, isCellError } from '#core/lib/formats/cell-errors'
import { tablePhrases } from '#core/lib/formats/rating-table.phrases'
import type { OnProgress } from '#core/lib/progress'
import { sameContent } from '#core/lib/text/fingerprint'
import { message, type Message } from '#core/lib/text/message'
import { Refusal, type Problem } from '#core/lib/text/problem'
import { caseFingerprint, runName } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import { editionPrompt } from '#core/model/edition-prompt'
import type { Subject } from '#core/model/registry.schema'
import type { ResponseContent } from '#core/model/response.schema'
import { BadCell } from './answer'
import type { Destination } from './cases'
import { fieldsOf, type GivenField, type Mapping } from './fields'
import { RowReader, type RowResponse } from './read-row'
import { responsePhrases as phrases } from './responses.phrases'
import { promptOfImport } from './sent-prompt'
import type { ResponseTable, Row } from './table'

interface NewResponse {
  place: Message
  entry: BenchmarkCase
  content: ResponseContent & Pick<RowResponse, 'provenance'>
}

/** What importing a table would do. Nothing that is held ever changes: it may have been scored. */
export interface ImportPlan {
  added: NewResponse[]
  same: number
  leftOut: number
  /** Registry entries that are new, or that gain a version. */
  subjects: Subject[]
  problems: Problem[]
}

type Held = Pick<ResponseContent, 'answer' | 'provenance'> & { place?: Message }

export async function planImport(
  table: ResponseTable,
  mapping: Mapping,
  benchmark: Destination,
  onProgress?: OnProgress,
): Promise<ImportPlan> {
  const { rows } = table
  const gaps = mappingProblems(mapping, benchmark)
  if (gaps.length) return { added: [], same: 0, leftOut: 0, subjects: [], problems: gaps }

  const reader = new RowReader(benchmark, mapping, rows)
  const placeOf = placer(table, mapping, benchmark)
  const fingerprintOf = oncePerObject(caseFingerprint)
  const heldIn = oncePerObject((entry: BenchmarkCase) =>
    groupBy<Held, string | undefined>(entry.responses, ({ provenance }) => provenance?.subject_id),
  )
  const promptOf = oncePerObject(({ version }: BenchmarkCase) => editionPrompt(benchmark, version))
  const added: NewResponse[] = []
  const providers = new Map<string, string>()
  const errors = [...table.problems]
  const askedOtherwise = new Set<string>()
  let same = 0
  for (const [at, row] of rows.entries()) {
    if (at % 250 === 0) await onProgress?.(at, rows.length)
    try {
      ensureSound(row, mapping)
      const response = reader.read(row)
      const { entry, answer, provenance, provider } = response
      const held = heldIn(entry).get(provenance.subject_id) ?? []
      if (isAmong(held, response)) same++
      else {
        held.push({ answer, provenance, place: row.place })
        heldIn(entry).set(provenance.subject_id, held)
        const asked = promptOf(entry)
        const prompt = promptOfImport(asked, packOf(benchmark, entry), entry.document, row.sent)
        const isFirst = asked.source === 'lent' && !asked.isFixed
        if (prompt && prompt !== asked.ranked && !isFirst)
          askedOtherwise.add(entry.document.case_id)
        const content = { answer, provenance, prompt, answeredCase: fingerprintOf(entry.document) }
        added.push({ place: row.place, entry, content })
        if (provider) providers.set(provenance.subject_id, provider)
      }
    } catch (error) {
      if (!(error instanceof BadCell || error instanceof Refusal)) throw error
      const place = error instanceof BadCell ? placeOf(row, error.field) : row.place
      errors.push({ severity: 'error', place, message: error.reason })
    }
  }
  const { subjects, unregistered } = registryFor(added, providers, benchmark)
  const unused = table.titles.filter((_, column) => !mapping.columns[column])
  const warnings = [
    ...listing(phrases.otherPrompt, [...askedOtherwise]),
    ...listing(phrases.unregistered, unregistered),
    ...listing(phrases.columnsLeftOut, unused),
    ...listing(phrases.fieldsLeftOut, [...reader.leftOut]),
  ]
  return { added, same, leftOut: errors.length, subjects, problems: [...errors, ...warnings] }
}

/** `#REF!` would pass for an answer or a model's name, and an unquoted comma would cut one short. */
function ensureSound({ cells, number, overflows }: Row, { columns, given }: Mapping) {
  if (overflows) throw new Refusal(tablePhrases.tooManyCells)
  if (number === undefined) return
  for (const [column, field] of columns.entries()) {
    const found = cells[column] ?? ''
    if (!field || given[field as GivenField]?.trim() || !isCellError(found)) continue
    const params = { cell: cellName(number - 1, column), found: found.slice(0, 40) }
    throw new Refusal(tablePhrases.cellError, params)
  }
}

/** What no row could get past, said once. */
function mappingProblems({ columns, given }: Mapping, { pack }: Destination): Problem[] {
  const fields = fieldsOf(pack)
  const has = (key: string) => columns.some((held) => held === key || held.startsWith(`${key}.`))
  const inReply = ['case_id', 'confidence', ...pack.criteria.map(({ key }) => key)]
  const missing = fields.filter(({ key }) => inReply.includes(key) && !has(key) && !has('reply'))
  const doubled = fields.filter(
    ({ key, repeats }) => !repeats && columns.indexOf(key) !== columns.lastIndexOf(key),
  )
  const hasDate =
    has('timestamp_utc') ||
    has('run_id') ||
    given.timestamp_utc ||
    /^run-\d{4}/i.test(given.run_id ?? '')
  return [
    ...(has('subject_id') || given.subject_id?.trim() ? [] : [phrases.noSubject]),
    ...(hasDate ? [] : [phrases.noDate]),
    ...missing.map(({ name }) => message(phrases.noColumn, { field: name })),
    ...doubled.map(({ name }) => message(phrases.twoColumns, { field: name })),
  ].map((reason) => ({ severity: 'error', message: reason }))
}

function isAmong(held: Held[], { answer, provenance, hasOwnRun }: RowResponse) {
  const isSame = (other: Held) =>
    other.provenance?.confidence === provenance.confidence && sameContent(other.answer, answer)
  const rival = held.find((other) => other.provenance?.run_id === provenance.run_id)
  // With no run named, the same words under another date are the same file imported again.
  if ((rival && isSame(rival)) || (!hasOwnRun && held.some(isSame))) return true
  if (!rival) return false
  const params = { run: runName(provenance), other: rival.place ?? '' }
  throw new Refusal(rival.place ? phrases.twoRows : phrases.differs, params)
}

function placer({ titles }: ResponseTable, { columns }: Mapping, { pack }: Destination) {
  const fields = fieldsOf(pack)
  return ({ place }: Row, key: string): Message => {
    const [column, second] = titles.filter((_, at) => columns[at] === key)
    const field = fields.find((one) => one.key === key)?.name ?? key
    return column && !second
      ? message(phrases.inColumn, { place, column })
      : message(phrases.inField, { place, field })
  }
}

function registryFor(added: NewResponse[], providers: Map<string, string>, benchmark: Destination) {
  const subjects: Subject[] = []
  const unregistered: string[] = []
  const origins = added.map(({ content }) => content.provenance)
  for (const [id, own] of groupBy(origins, ({ subject_id }) => subject_id)) {
    const held = benchmark.subjects.find(({ subject_id }) => subject_id === id)
    const provider = held?.provider ?? providers.get(id)
    const known = held?.versions ?? []
    const versions = [...groupBy(own, ({ subject_version }) => subject_version)]
      .filter(([version]) => !known.some(({ subject_version }) => subject_version === version))
      .map(([subject_version, [first]]) => ({
        subject_version,
        registered_at: first?.timestamp_utc.slice(0, 10),
        access_type: 'manual',
      }))
    if (!provider) unregistered.push(id)
    else if (versions.length)
      subjects.push({
        ...{ subject_id: id, kind: 'llm', provider },
        ...held,
        versions: [...known, ...versions],
      })
  }
  return { subjects, unregistered }
}

function listing(phrase: Message, all: string[]): Problem[] {
  const names =
    all
      .slice(0, 8)
      .map((name) => name.slice(0, 60))
      .join(', ') + (all.length > 8 ? ', …' : '')
  return all.length ? [{ severity: 'warning', message: message(phrase, { names }) }] : []
}
