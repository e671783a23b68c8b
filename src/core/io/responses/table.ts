import { countWhere } from '#core/lib/collections'
import { isRecord } from '#core/lib/collections'
import { ensureTableFits, LIMITS } from '#core/lib/formats/limits'
import { sheetsIn } from '#core/lib/formats/sheets'
import { isZip, openZip } from '#core/lib/formats/zip-reader'
import { foldToKey } from '#core/lib/text/fold'
import { message, type Message } from '#core/lib/text/message'
import { Refusal, type Problem } from '#core/lib/text/problem'
import type { Field } from './fields'
import { inInspectZip } from './inspect-log'
import { objectsIn, startsAsJson } from './json-lines'
import type { Logged, Sent } from './logged'
import { responsePhrases as phrases } from './responses.phrases'
import { inBatchLine, inToolLog } from './tool-logs'

/** A sheet, a file of JSON objects or a tool's log, with one response in each row. */
export interface ResponseTable {
  sheet: string
  titles: string[]
  rows: Row[]
  /** Lines that could not be made into rows. */
  problems: Problem[]
}

export interface Row {
  /** "Row 12" or "line 12", as the user's own program numbers it. */
  place: Message
  cells: string[]
  /** In a sheet. A line of JSON has none. */
  number?: number
  /** Whether it has more cells than the header, as when a comma was left unquoted. */
  overflows?: boolean
  /** Where a tool's log says. */
  sent?: Sent
}

const HEADER_WITHIN = 30
/** Where the chat interfaces of the model makers wrap a reply in a list. */
const WRAPPERS = ['choices', 'content', 'output', 'candidates', 'parts']

/** Goes by what the file holds, not by its extension. The likeliest sheet comes first. */
export async function readResponseTables(
  bytes: Uint8Array,
  name: string,
  fields: Field[],
): Promise<[ResponseTable, ...ResponseTable[]]> {
  if (startsAsJson(bytes)) return [tableOfEntries(entriesIn(bytes, name), name)]
  const samples = isZip(bytes) && inInspectZip(openZip(bytes, name))
  if (samples)
    return [
      tableOfEntries(
        samples.map((one) => entryOf(one, one.place)),
        name,
      ),
    ]
  const known = new Set(fields.flatMap(({ spellings }) => spellings))
  const likeness = (titles: string[]) =>
    countWhere(
      titles.slice(0, LIMITS.columns),
      (title) => title.length < 80 && known.has(foldToKey(title)),
    )
  const [first, ...others] = (await sheetsIn(bytes, name))
    .map((sheet) => tableOfCells(sheet.name, sheet.cells, likeness))
    .filter(({ rows }) => rows.length)
    .sort((a, b) => likeness(b.titles) - likeness(a.titles))
  if (!first) throw new Refusal(phrases.noRows)
  return [first, ...others]
}

function tableOfCells(
  sheet: string,
  cells: string[][],
  likeness: (row: string[]) => number,
): ResponseTable {
  const candidates = cells.slice(0, HEADER_WITHIN).map((row, at) => ({
    at,
    known: likeness(row),
    filled: countWhere(row, Boolean),
  }))
  // A note above the table, such as "Modelo: X", names a field too, but is far narrower.
  const widest = Math.max(0, ...candidates.map(({ filled }) => filled))
  const [header] = candidates
    .filter(({ filled }) => filled * 2 > widest)
    .sort((a, b) => b.known - a.known)
  const start = header?.at ?? 0
  const given = cells[start] ?? []
  const rows = cells.slice(start + 1).flatMap((row, at) => {
    // Tables pasted one under another repeat their header.
    if (row.every((cell, column) => cell === '' || cell === given[column])) return []
    const number = start + at + 2
    const overflows = row.slice(given.length).some(Boolean)
    return { place: message(phrases.row, { row: number }), cells: row, number, overflows }
  })
  ensureRows(rows.length)
  const width = [given, ...rows.map((row) => row.cells)].reduce(
    (most, row) => Math.max(most, row.findLastIndex(Boolean) + 1),
    0,
  )
  ensureColumns(width)
  const titles = Array.from({ length: width }, (_, column) => given[column] || `#${column + 1}`)
  return { sheet, titles, rows, problems: [] }
}

/** One row to be, or why there is none. */
interface Entry extends Pick<Logged, 'sent' | 'repeat'> {
  place: Message
  value?: unknown
  reason?: Message
}

function entryOf({ fields, failure, sent, repeat }: Logged, place: Message, whole = {}): Entry {
  const given = Object.fromEntries(
    Object.entries(fields).filter(([name, text]) => text || name === 'reply'),
  )
  return failure
    ? { place, reason: failure }
    : { place, value: { ...given, ...whole }, sent, repeat }
}

function* entriesIn(bytes: Uint8Array, name: string): Generator<Entry> {
  for (const entry of objectsIn(bytes)) {
    const logged = inToolLog(entry.value, name)
    const ofBatch = !logged && inBatchLine(entry.value)
    if (logged) yield* logged.map((one) => entryOf(one, one.place ?? entry.place))
    // A batch's line may have fields of the user's own, so all of it stays to choose from.
    else yield ofBatch ? entryOf(ofBatch, entry.place, entry.value as object) : entry
  }
}

function tableOfEntries(entries: Iterable<Entry>, sheet: string): ResponseTable {
  const columns = new Map<string, number>()
  const table: ResponseTable = { sheet, titles: [], rows: [], problems: [] }
  const put = (cells: string[], title: string, cell: string) => {
    if (!columns.has(title)) columns.set(title, table.titles.push(title) - 1)
    ensureColumns(columns.size)
    cells[columns.get(title) ?? 0] = cell
  }
  const repeats = new Map<string, Map<string, number>>()
  const runs = new Map<string[], number>()
  for (const { place, value, reason, sent, repeat } of entries) {
    if (!isRecord(value)) {
      table.problems.push({ severity: 'error', place, message: reason ?? phrases.notAnObject })
      if (table.problems.length > LIMITS.badLines) throw new Refusal(phrases.notLines)
      continue
    }
    const cells: string[] = []
    for (const [title, cell] of flattened(value)) put(cells, title, cell)
    table.rows.push({ place, cells, sent })
    ensureRows(table.rows.length)
    ensureTableFits(table.rows.length, table.rows.length * columns.size)
    if (repeat === undefined || !value.case_id) continue
    const asked = JSON.stringify([value.subject_id, value.case_id])
    const seen = repeats.get(asked) ?? new Map<string, number>()
    repeats.set(asked, seen.set(repeat, seen.get(repeat) ?? seen.size + 1))
    runs.set(cells, seen.get(repeat) ?? 1)
  }
  // A log that asks a model about a case twice has several runs, in its own order.
  if (!columns.has('run_id') && [...repeats.values()].some(({ size }) => size > 1))
    for (const [cells, run] of runs) put(cells, 'run_id', String(run))
  return table
}

/** `{ usage: { tokens: 9 } }` gives the column `usage.tokens`. A list stays in its cell, as JSON. */
function* flattened(record: object, prefix = ''): Generator<[title: string, cell: string]> {
  for (const [key, value] of Object.entries(record) as [string, unknown][]) {
    if (isRecord(value) || (Array.isArray(value) && WRAPPERS.includes(key)))
      yield* flattened(value, `${prefix}${key}.`)
    else if (value !== null)
      yield [prefix + key, typeof value === 'string' ? value : JSON.stringify(value)]
  }
}

function ensureRows(count: number) {
  if (count > LIMITS.responseRows)
    throw new Refusal(phrases.tooManyRows, { limit: LIMITS.responseRows })
}

function ensureColumns(count: number) {
  if (count > LIMITS.columns) throw new Refusal(phrases.tooManyColumns, { limit: LIMITS.columns })
}
