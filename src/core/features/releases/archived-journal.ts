import { isNewer, type JournalRecord } from '#core/journal/record'
import { inBatches } from '#core/lib/collections'
import { ensureShallow } from '#core/lib/formats/limits'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { ArchivedJournal } from '#core/model/release-records.schema'
import { isNewerFormat } from './format'
import { archivePhrases as phrases, keyPhrases } from './signing.phrases'

// The journal in a private archive is one JSON value. It is written with a batch of records on each
// line, so that neither writing nor reading need hold its hundreds of megabytes at once.

const RECORDS_PER_LINE = 200
const FORMAT = 2
const HEAD = /^\{"format":\d+,"records":\[$/
const FOOT = ']}'

export function* journalText(records: JournalRecord[]): Generator<string> {
  yield `{"format":${FORMAT},"records":[`
  for (const [at, batch] of [...inBatches(records, RECORDS_PER_LINE)].entries())
    yield `\n${at ? ',' : ''}${JSON.stringify(batch).slice(1, -1)}`
  yield `\n${FOOT}`
}

/** It may throw at any point, so act on no record before the last. */
export function* journalRecords(
  pieces: Iterable<Uint8Array>,
  name: string,
): Generator<JournalRecord> {
  const lines = linesOf(pieces)
  const first = lines.next().value ?? ''
  if (!HEAD.test(first)) return yield* recordsIn([first, ...lines].join('\n'), name)
  recordsIn(first + FOOT, name)
  let last = first
  for (last of lines)
    if (last !== FOOT) yield* recordsIn(first + last.replace(/^,/, '') + FOOT, name)
  if (last !== FOOT) throw new Refusal(phrases.damaged, { name })
}

function* linesOf(pieces: Iterable<Uint8Array>): Generator<string, undefined> {
  const decoder = new TextDecoder()
  let line = ''
  for (const piece of pieces) {
    const [rest = '', ...others] = decoder.decode(piece, { stream: true }).split('\n')
    line += rest
    for (const next of others) {
      yield line
      line = next
    }
  }
  if (line) yield line
}

function recordsIn(json: string, name: string): JournalRecord[] {
  const value = parsed(json)
  if (isNewerFormat(value, FORMAT)) throw new Refusal(keyPhrases.newer, { name })
  if (!conforms(ArchivedJournal, value)) throw new Refusal(phrases.damaged, { name })
  if (value.records.some(isNewer)) throw new Refusal(keyPhrases.newer, { name })
  return value.records
}

/** A large workspace's journal holds more values than `parseJson` allows a file. */
export function parsed(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text)
    ensureShallow(value)
    return value
  } catch {
    return undefined
  }
}
