import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { readBenchmark } from '#core/benchmark/read/read-benchmark'
import { LIMITS } from '#core/formats/limits'
import { withoutKeysOrConsent } from '#core/judge/kinds'
import { archivePhrases as phrases } from '#core/locales/release-signing'
import { openArchive, restoredRecords, writeArchive } from '#core/release/archive'
import { withRubricNotes } from '#core/release/frozen-rubric'
import { readKeyFile } from '#core/release/signing/key-file'
import { MANIFEST } from '#core/release/signing/manifest'
import { cleanText } from '#core/text/decode'
import { Refusal, type Problem } from '#core/text/problem'
import { changesFor } from '#core/workspace/projection'
import { randomKey } from '#core/workspace/record'
import { readLimited } from '#host/disk/sources'
import { unusedPath, writeAtomically } from '#host/disk/write'
import type { Session } from '#host/workspace/session'
import { archiveReaders } from './keys'
import { editionsIn } from './read'

/** Encrypted or not, nothing private is saved where it would be published with the releases. */
export function refuseIfPublished(folder: string): string {
  if (existsSync(join(folder, MANIFEST)) || editionsIn(folder).length > 0)
    throw new Refusal(phrases.insideRelease)
  return folder
}

export async function saveArchive(session: Session, folder: string): Promise<string> {
  const recipients = archiveReaders(session).flatMap(({ recipient }) => recipient ?? [])
  const bytes = await writeArchive(
    withRubricNotes(session.ledger),
    withoutKeysOrConsent(session.ledger.records()),
    recipients,
  )
  const path = unusedPath(folder, `osmark-PRIVATE-${new Date().toISOString().slice(0, 10)}.age`)
  await writeAtomically(path, bytes)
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
  const name = basename(paths.archive)
  const bytes = new Uint8Array(readLimited(paths.archive, LIMITS.unpackedBytes - 1))
  const { files, records } = await openArchive(bytes, identity, name)
  if (records) {
    await session.takeIn(
      restoredRecords(session.ledger, withoutKeysOrConsent(records), session.member.id),
    )
    return []
  }
  const read = (path: string) => files.get(path) ?? new Uint8Array()
  const { benchmark, problems } = await readBenchmark([{ name, paths: [...files.keys()], read }], {
    base: session.benchmark(),
    newKey: randomKey,
  })
  await session.commit(changesFor(session.ledger, benchmark))
  return problems
}
