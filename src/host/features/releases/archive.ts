import { open } from 'node:fs/promises'
import { basename } from 'node:path'
import { withoutKeysOrConsent } from '#core/features/judges/kinds'
import {
  archiveFiles,
  openArchive,
  ownerOf,
  restoredRecords,
  sealArchive,
} from '#core/features/releases/archive'
import { archivePhrases as phrases } from '#core/features/releases/signing.phrases'
import { readKeyFile } from '#core/features/releases/signing/key-file'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { Ledger } from '#core/journal/ledger'
import { membersOf } from '#core/journal/members'
import { changesFor } from '#core/journal/projection'
import type { JournalRecord } from '#core/journal/record'
import { ensureSize, LIMITS } from '#core/lib/formats/limits'
import { cleanText } from '#core/lib/text/decode'
import { Refusal, type Problem } from '#core/lib/text/problem'
import type { Member } from '#core/model/member.schema'
import { SHIPPED } from '#rubrics/shipped'
import { rememberNames } from '#host/features/workspace/lifecycle'
import { checkOwnPassphrase } from '#host/features/workspace/safekeeping'
import type { HostContext } from '#host/storage/context'
import { readLimited } from '#host/storage/disk/sources'
import { unusedPath, writeAtomically } from '#host/storage/disk/write'
import { zipStream } from '#host/storage/disk/zip-writer'
import type { Progress } from '#host/storage/jobs'
import { Packer } from '#host/storage/packing/packer'
import type { Session } from '#host/storage/session'
import { goOnAs, membersToArchive, restoreMembers } from './archived-members'
import { archiveReaders } from './keys'

export async function saveArchive(
  session: Session,
  folder: string,
  progress: Progress,
): Promise<string> {
  const recipients = archiveReaders(session).flatMap(({ recipient }) => recipient ?? [])
  const { ledger } = session
  const records = withoutKeysOrConsent(ledger.records())
  const files = archiveFiles(
    session.benchmark(),
    records,
    progress,
    await membersToArchive(session),
  )
  const sealed = sealArchive(zipStream(files), recipients)
  const path = unusedPath(folder, `osmark-PRIVATE-${new Date().toISOString().slice(0, 10)}.age`)
  await writeAtomically(path, sealed)
  return path
}

export async function restoreArchive(
  context: HostContext,
  paths: { archive: string; keyFile: string },
  passphrase: string,
  workspacePassphrase?: string,
): Promise<Problem[]> {
  const session = context.session('committee')
  if (session.benchmark().cases.length > 0) throw new Refusal(phrases.notEmpty)
  const keyFile = cleanText(readLimited(paths.keyFile))
  const { identity, recipient } = await readKeyFile(keyFile, passphrase, basename(paths.keyFile))
  const { files, records, members } = await openArchiveAt(paths.archive, identity)
  if (records) {
    const archived = ledgerOf(records)
    const owner = ownerOf(archived, recipient)
    if (!owner) throw new Refusal(phrases.cannotOpen, { name: basename(paths.archive) })
    const own = await sessionOf(context, owner, workspacePassphrase)
    if (members) await restoreMembers(own, members)
    await own.takeIn(restoredRecords(own.ledger, archived, owner.id))
    await own.catchUp()
    await rememberNames(context, own)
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

/** Anyone else in the workspace may have taken an id that is somebody's in the archive. */
async function sessionOf(context: HostContext, owner: Member, passphrase?: string) {
  const session = context.session()
  const { id } = session.member
  if (membersOf(session.ledger).some((member) => member.id !== id && member.id !== owner.id))
    throw new Refusal(phrases.notEmpty)
  if (owner.id === id) return session
  if (!session.options.manifest.openKey) {
    if (passphrase === undefined) throw new Refusal(phrases.otherId, { owner: owner.id, id })
    await checkOwnPassphrase(session, passphrase)
  }
  return goOnAs(context, session, owner, passphrase ?? '')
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

function ledgerOf(records: Iterable<JournalRecord>) {
  const [packer, ledger] = [new Packer(), new Ledger(SHIPPED)]
  for (const record of records) ledger.add(withoutKeysOrConsent([packer.record(record, ledger)]))
  return ledger
}
