import { Decrypter, Encrypter } from 'age-encryption'
import type { Benchmark } from '#core/benchmark/benchmark'
import { writeBenchmark } from '#core/benchmark/write-benchmark'
import { timestamp } from '#core/clock'
import { unzipFiles, zipFiles } from '#core/formats/files'
import { ensureShallow } from '#core/formats/limits'
import { archivePhrases as phrases, keyPhrases } from '#core/locales/release-signing'
import { conforms } from '#core/schema/validate'
import { decodeText } from '#core/text/decode'
import { Refusal } from '#core/text/problem'
import { PACK } from '#core/workspace/kinds'
import { Ledger } from '#core/workspace/ledger'
import { randomKey, type JournalRecord } from '#core/workspace/record'
import { isNewerFormat } from './format'
import { ArchivedJournal } from './records.schema'

const JOURNAL = 'osmark/journal.json'

/** The most entries that a zip without the 64-bit extension can list. */
export const MOST_ZIPPED = 0xffff

/** An age file around a zip: the whole benchmark in the committee's layout, and the journal. */
export async function writeArchive(
  benchmark: Benchmark,
  records: JournalRecord[] | undefined,
  recipients: string[],
): Promise<Uint8Array> {
  if (recipients.length === 0) throw new Refusal(phrases.noRecipient)
  const encrypter = new Encrypter()
  for (const recipient of new Set(recipients)) {
    try {
      encrypter.addRecipient(recipient)
    } catch {
      throw new Refusal(phrases.badRecipient)
    }
  }
  const files = writeBenchmark(benchmark)
  if (files.size >= MOST_ZIPPED) {
    if (!records) throw new Refusal(phrases.tooManyFiles)
    files.clear()
  }
  if (records) files.set(JOURNAL, JSON.stringify({ format: 1, records }))
  return encrypter.encrypt(zipFiles(files))
}

interface OpenArchive {
  files: Map<string, Uint8Array>
  /** Absent in an archive that a command made from folders. */
  records?: JournalRecord[]
}

export async function openArchive(
  bytes: Uint8Array,
  identity: string,
  name: string,
): Promise<OpenArchive> {
  const decrypter = new Decrypter()
  decrypter.addIdentity(identity)
  const zip = await decrypter.decrypt(bytes).catch(() => {
    throw new Refusal(phrases.cannotOpen, { name })
  })
  const files = unzipFiles(zip, name)
  const journal = files.get(JOURNAL)
  if (!journal) return { files }
  const value = parsed(decodeText(journal))
  if (isNewerFormat(value)) throw new Refusal(keyPhrases.newer, { name })
  if (!conforms(ArchivedJournal, value)) throw new Refusal(phrases.damaged, { name })
  return { files, records: value.records }
}

/** A large workspace's journal holds more values than `parseJson` allows a file. */
function parsed(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text)
    ensureShallow(value)
    return value
  } catch {
    return undefined
  }
}

/**
 * The archive's records, and a merge for each thing that the empty workspace also has: the
 * archive's rubric holds, and for the rest, such as the member who restores, the workspace's.
 */
export function restoredRecords(
  ledger: Ledger,
  records: JournalRecord[],
  author: string,
): JournalRecord[] {
  const archived = new Ledger()
  archived.add(records)
  const held = new Map([...ledger.records()].map((one) => [`${one.kind} ${one.key}`, one]))
  const merges = [...held.values()].flatMap(({ kind: name, key }) => {
    const kind = { name, schema: {} }
    const theirs = archived.heads(kind, key)
    if (theirs.length === 0) return []
    const body: unknown = (name === PACK.name ? archived : ledger).get(kind, key) ?? null
    const parents = [...ledger.heads(kind, key), ...theirs].map(({ id }) => id)
    return { id: randomKey(), kind: name, key, parents, author, at: timestamp(), body }
  })
  return [...records, ...merges]
}
