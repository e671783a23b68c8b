import { Decrypter, Encrypter } from 'age-encryption'
import type { Source } from '#core/io/read/sources'
import { benchmarkFiles, roughFileCount } from '#core/io/write-benchmark'
import { PACK } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { MEMBER } from '#core/journal/members'
import { kindNamed, randomKey, type JournalRecord } from '#core/journal/record'
import { SIGNING_KEY } from '#core/journal/releases'
import { timestamp } from '#core/lib/clock'
import type { OutputFile } from '#core/lib/formats/files'
import { openZip } from '#core/lib/formats/zip-reader'
import { withProgress, type OnProgress } from '#core/lib/progress'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { Member } from '#core/model/member.schema'
import { ArchivedMembers } from '#core/model/release-records.schema'
import { journalRecords, journalText, parsed } from './archived-journal'
import { isNewerFormat } from './format'
import { archivePhrases as phrases, keyPhrases } from './signing.phrases'

const JOURNAL = 'osmark/journal.json'
const MEMBERS = 'osmark/members.json'

/** What an archive's zip holds: the whole benchmark in the committee's layout, and the journal. */
export async function* archiveFiles(
  benchmark: Benchmark,
  records?: JournalRecord[],
  onProgress?: OnProgress,
  members?: ArchivedMembers,
): AsyncGenerator<OutputFile> {
  yield* withProgress(benchmarkFiles(benchmark), roughFileCount(benchmark), onProgress)
  if (records) yield [JOURNAL, journalText(records)]
  if (members) yield [MEMBERS, JSON.stringify(members)]
}

/** An age file around that zip. The recipients are checked at once; the bytes are made as they are read. */
export function sealArchive(
  zip: AsyncIterator<Uint8Array>,
  recipients: string[],
): AsyncIterable<Uint8Array> {
  if (recipients.length === 0) throw new Refusal(phrases.noRecipient)
  const encrypter = new Encrypter()
  for (const recipient of new Set(recipients)) {
    try {
      encrypter.addRecipient(recipient)
    } catch {
      throw new Refusal(phrases.badRecipient)
    }
  }
  async function* sealed() {
    yield* await encrypter.encrypt(streamOf(zip))
  }
  return sealed()
}

/** `ReadableStream.from`, which the compiler's libraries lack. */
function streamOf(pieces: AsyncIterator<Uint8Array>) {
  return new ReadableStream<Uint8Array>({
    async pull(controller) {
      const next = await pieces.next()
      if (next.done) controller.close()
      else controller.enqueue(next.value)
    },
  })
}

interface OpenArchive {
  files: Source
  /** Absent in an archive that a command made from folders. Act on none before the last. */
  records?: Iterable<JournalRecord>
  /** Also absent in one from before members had keys of their own. */
  members?: ArchivedMembers
}

/** `sealed` is the file's `size` bytes, in pieces. */
export async function openArchive(
  sealed: { size: number; pieces: AsyncIterator<Uint8Array> },
  identity: string,
  name: string,
): Promise<OpenArchive> {
  const decrypter = new Decrypter()
  decrypter.addIdentity(identity)
  // A little more than the zip needs.
  const room = new Uint8Array(sealed.size)
  let filled = 0
  try {
    for await (const piece of await decrypter.decrypt(streamOf(sealed.pieces))) {
      room.set(piece, filled)
      filled += piece.length
    }
  } catch {
    throw new Refusal(phrases.cannotOpen, { name })
  }
  const zip = openZip(room.subarray(0, filled), name)
  return {
    files: { name, paths: [...zip.sizes.keys()], read: (path) => zip.read(path) },
    records: zip.sizes.has(JOURNAL) ? journalRecords(zip.pieces(JOURNAL), name) : undefined,
    members: zip.sizes.has(MEMBERS) ? membersIn(zip.pieces(MEMBERS), name) : undefined,
  }
}

function membersIn(pieces: Iterable<Uint8Array>, name: string) {
  const decoder = new TextDecoder()
  const members = parsed([...pieces].map((one) => decoder.decode(one, { stream: true })).join(''))
  if (isNewerFormat(members, 1)) throw new Refusal(keyPhrases.newer, { name })
  if (!conforms(ArchivedMembers, members)) throw new Refusal(phrases.damaged, { name })
  return members
}

/** The member whose key opened an archive. Nobody chooses who they are in it. */
export function ownerOf(archived: Ledger, recipient: string): Member | undefined {
  const keys = archived.keysOf(SIGNING_KEY).map((x) => archived.last(SIGNING_KEY, x)?.own)
  const id = keys.find((own) => own?.recipient === recipient)?.member
  return id ? archived.get(MEMBER, id) : undefined
}

/**
 * The archive's records, and a merge for each thing that the empty workspace also has: the
 * archive's rubric and members hold, and for the rest the workspace's. A signing key that was made
 * there becomes `author`'s, whichever id they had then.
 */
export function restoredRecords(ledger: Ledger, archived: Ledger, author: string): JournalRecord[] {
  const held = new Map([...ledger.records()].map((one) => [`${one.kind} ${one.key}`, one]))
  const merges = [...held.values()].flatMap(({ kind: name, key, version }) => {
    const kind = kindNamed(name)
    const theirs = kind ? archived.heads(kind, key) : []
    const signing = kind === SIGNING_KEY ? ledger.get(SIGNING_KEY, key) : undefined
    const own = signing?.own && { ...signing.own, member: author }
    if (!kind || (theirs.length === 0 && !own)) return []
    const holder = kind === PACK || kind === MEMBER ? archived : ledger
    const body: unknown = own ? { ...signing, own } : (holder.get(kind, key) ?? null)
    const parents = [...ledger.heads(kind, key), ...theirs].map(({ id }) => id)
    return { id: randomKey(), kind: name, key, parents, author, at: timestamp(), version, body }
  })
  return [...archived.since(0), ...merges]
}
