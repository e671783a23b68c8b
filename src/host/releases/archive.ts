import { open } from 'node:fs/promises'
import { basename } from 'node:path'
import { readBenchmark } from '#core/benchmark/read/read-benchmark'
import { ensureSize, LIMITS } from '#core/formats/limits'
import { withoutKeysOrConsent } from '#core/judge/kinds'
import { archivePhrases as phrases } from '#core/locales/release-signing'
import { archiveFiles, openArchive, restoredRecords, sealArchive } from '#core/release/archive'
import { withRubricNotes } from '#core/release/frozen-rubric'
import { readKeyFile } from '#core/release/signing/key-file'
import { cleanText } from '#core/text/decode'
import { Refusal, type Problem } from '#core/text/problem'
import { Ledger } from '#core/workspace/ledger'
import { changesFor } from '#core/workspace/projection'
import { randomKey, type JournalRecord } from '#core/workspace/record'
import { readLimited } from '#host/disk/sources'
import { unusedPath, writeAtomically } from '#host/disk/write'
import { zipStream } from '#host/disk/zip-writer'
import type { Progress } from '#host/jobs'
import { Packer } from '#host/workspace/packing/packer'
import type { Session } from '#host/workspace/session'
import { archiveReaders } from './keys'

export async function saveArchive(
  session: Session,
  folder: string,
  progress: Progress,
): Promise<string> {
  const recipients = archiveReaders(session).flatMap(({ recipient }) => recipient ?? [])
  const { ledger } = session
  const records = withoutKeysOrConsent(ledger.records())
  const files = archiveFiles(withRubricNotes(ledger), records, progress)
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
  const { benchmark, problems } = await readBenchmark([files], {
    base: session.benchmark(),
    newKey: randomKey,
    packing: new Packer(),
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
  const [packer, ledger] = [new Packer(), new Ledger()]
  for (const record of records) ledger.add([packer.record(record, ledger)])
  return ledger.since(0)
}
