import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { RECOVERY_HOLDER } from '#core/features/access/holders'
import { MEMBER } from '#core/journal/members'
import { change } from '#core/journal/record'
import type { Member } from '#core/model/member.schema'
import type { ArchivedMembers } from '#core/model/release-records.schema'
import { enter } from '#host/features/workspace/lifecycle'
import { givePassphrase } from '#host/storage/access'
import type { HostContext } from '#host/storage/context'
import { makeFolder } from '#host/storage/disk/names'
import { writeAtomically } from '#host/storage/disk/write'
import { isKeyFile, keyFileOf, readKeyFiles } from '#host/storage/key-files'
import { Keyring } from '#host/storage/keyring'
import { isOwnFile, ownFilesIn } from '#host/storage/own-workspaces'
import { DRAFTS, KEYS, namesIn, pathIn } from '#host/storage/parts'
import type { Session } from '#host/storage/session'

// What lets each member back into a restored workspace with their own passphrase, and their drafts.

const DRAFT_NAME = /^[A-Z][A-Z0-9]+-[^/\\:]+\.draft$/

export async function membersToArchive({ keys, options }: Session): Promise<ArchivedMembers> {
  const { folder } = options
  const keyFiles = await readKeyFiles(folder)
  const holders = keys.holders.present.flatMap(({ holder, recipient, signer }) => {
    const file = holder === RECOVERY_HOLDER ? undefined : keyFiles.get(keyFileOf(holder))
    return file && isKeyFile(file)
      ? { holder, recipient, signer, keyFile: file.toString('base64') }
      : []
  })
  const archived: ArchivedMembers = { format: 1, holders, drafts: {}, files: {} }
  for (const name of await namesIn(folder, DRAFTS)) {
    const line = await readFile(pathIn(folder, DRAFTS, name), 'latin1').catch(() => '')
    const draft = await keys.seal.decrypt(line)
    if (draft) archived.drafts[name] = draft
  }
  for (const path of await ownFilesIn(folder))
    archived.files[path] = await readFile(join(folder, path), 'base64')
  return archived
}

/** It comes before the records, which arrive whole or not at all, so it can be done again. */
export async function restoreMembers(session: Session, archived: ArchivedMembers): Promise<void> {
  const { folder, memberId, manifest } = session.options
  const others = manifest.openKey
    ? []
    : archived.holders.filter(({ holder }) => holder !== memberId)
  if (others.length) await session.changeKeys(() => ({ grant: others }))
  for (const { holder, keyFile } of others)
    await writeAtomically(pathIn(folder, KEYS, keyFileOf(holder)), Buffer.from(keyFile, 'base64'))
  for (const [name, draft] of Object.entries(archived.drafts))
    if (DRAFT_NAME.test(name))
      await writeAtomically(pathIn(folder, DRAFTS, name), await session.keys.seal.encrypt(draft))
  for (const [path, bytes] of Object.entries(archived.files)) {
    if (!isOwnFile(path)) continue
    await makeFolder(dirname(join(folder, path)))
    await writeAtomically(join(folder, path), Buffer.from(bytes, 'base64'))
  }
}

/** Whoever started the workspace goes on in it as `member`, and the id that they took is free again. */
export async function goOnAs(
  context: HostContext,
  founder: Session,
  member: Member,
  passphrase: string,
): Promise<Session> {
  const { folder, manifest, memberId } = founder.options
  const { key } = founder.keys.credentials
  const identities = manifest.openKey ? [] : [await givePassphrase(founder, member.id, passphrase)]
  await founder.commit([change(MEMBER, member.id, member)])
  const session = await enter(context, folder, key, member.id, identities)
  if (!manifest.openKey)
    await session.changeKeys(() => {
      const { holders } = session.keys
      // Given again under their true id, so that it is known who has seen the recovery key.
      const grant = holders.present.filter(({ holder }) => holder === RECOVERY_HOLDER)
      return { grant, end: holders.signersOf(memberId) }
    })
  await session.backups.update()
  await new Keyring(folder).revoke(memberId)
  await session.commit([change(MEMBER, memberId, null)])
  return session
}
