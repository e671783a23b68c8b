import { open } from 'node:fs/promises'
import { basename } from 'node:path'
import { withoutKeysOrConsent } from '#core/features/judges/kinds'
import {
  archiveFiles,
  openArchive,
  restoredRecords,
  sealArchive,
} from '#core/features/releases/archive'
import { archivePhrases as phrases } from '#core/features/releases/signing.phrases'
import { readKeyFile } from '#core/features/releases/signing/key-file'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { Ledger } from '#core/journal/ledger'
import { changesFor } from '#core/journal/projection'
import type { JournalRecord } from '#core/journal/record'
import { ensureSize, LIMITS } from '#core/lib/formats/limits'
import { cleanText } from '#core/lib/text/decode'
import { Refusal, type Problem } from '#core/lib/text/problem'
import { SHIPPED } from '#rubrics/shipped'
import { readLimited } from '#host/storage/disk/sources'
import { unusedPath, writeAtomically } from '#host/storage/disk/write'
import { zipStream } from '#host/storage/disk/zip-writer'
import type { Progress } from '#host/storage/jobs'
import { Packer } from '#host/storage/packing/packer'
import type { Session } from '#host/storage/session'
import { archiveReaders } from './keys'

export async function saveArchive(
  session: Session,
  folder: string,
  progress: Progress,
): Promise<string> {
  const recipients = archiveReaders(session).flatMap(({ recipient }) => recipient ?? [])
  const { ledger } = session
  const records = withoutKeysOrConsent(ledger.records())
  const files = archiveFiles(session.benchmark(), records, progress)
  const sealed = sealArchive(zipStream(files), recipients)
  const path = unusedPath(folder, `osmark-PRIVATE-${new Date().toISOString().slice(0, 10)}.age`)
  await writeAtomically(path, sealed)
  return path
}

export async function restoreArchive(
  session: Session,
  paths: { archive: string; keyFile: string },
  passphrase: string,
): Promise<Problem[]> {
  if (session.benchmark().cases.length > 0) throw new Refusal(phrases.notEmpty)
  const keyFile = cleanText(readLimited(paths.keyFile))
  const { identity } = await readKeyFile(keyFile, passphrase, basename(paths.keyFile))
  const { files, records } = await openArchiveAt(paths.archive, identity)
  if (records) {
    const archived = withoutKeysOrConsent(packed(records))
    await session.takeIn(restoredRecords(session.ledger, archived, session.member.id))
    return []
  }
  const { benchmark, problems } = await readBenchmark(SHIPPED, [files], {
    base: session.benchmark(),
    newKey: session.keyOf,
    pack: new Packer().pack,
  })
  await session.commit(changesFor(session.ledger, benchmark))
  return problems
}

export async function openArchiveAt(path: string, identity: string) {
  const file = await open(path)
  try {
    const { size } = await file.stat()
    ensureSize(size, LIMITS.unpackedBytes - 1)
    const pieces = file.createReadStream({ autoClose: false })[Symbol.asyncIterator]()
    return await openArchive({ size, pieces }, identity, basename(path))
  } finally {
    await file.close()
  }
}

function packed(records: Iterable<JournalRecord>): JournalRecord[] {
  const [packer, ledger] = [new Packer(), new Ledger(SHIPPED)]
  for (const record of records) ledger.add([packer.record(record, ledger)])
  return ledger.since(0)
}
