import { writeFile } from 'node:fs/promises'
import { keyPhrases as phrases } from '#core/features/releases/signing.phrases'
import { readKeyFile, writeKeyFile } from '#core/features/releases/signing/key-file'
import { newSecretKey } from '#core/features/releases/signing/keys'
import { checkPassphrase, presentMembers } from '#core/journal/members'
import { change } from '#core/journal/record'
import { SIGNING_KEY } from '#core/journal/releases'
import { Refusal } from '#core/lib/text/problem'
import type { SigningKeyRecord } from '#core/model/release-records.schema'
import type { PublicKey, SecretKey } from '#core/model/signing-keys.schema'
import { unusedPath } from '#host/storage/disk/write'
import type { Session } from '#host/storage/session'

export const keyRecords = ({ ledger }: Session): SigningKeyRecord[] =>
  ledger.all(SIGNING_KEY).map(([, record]) => record)

export const keyList = (session: Session): PublicKey[] => keyRecords(session).map(({ key }) => key)

/** Anyone can open the example, so nothing signed in it proves anything. */
export const usesTestKeys = ({ options }: Session): boolean => !!options.manifest.openKey

function activeKeyOf(session: Session, member: string) {
  return keyRecords(session).find(({ key, own }) => own?.member === member && !key.retired)?.own
}

/** The committee as it is today, each with the age recipient of their key if they have one. */
export function archiveReaders(session: Session): { id: string; recipient?: string }[] {
  const ids = presentMembers(session.ledger, 'committee')
  return ids.map((id) => ({ id, recipient: activeKeyOf(session, id)?.recipient }))
}

async function addKey(session: Session, secret: SecretKey, keyFile: string) {
  const own = { member: session.member.id, keyFile, recipient: secret.recipient }
  await session.commit([change(SIGNING_KEY, secret.key.x, { key: secret.key, own })])
}

/** The copy goes first: it is what opens an archive once this workspace is lost. */
export async function makeKey(
  session: Session,
  passphrase: string,
  folder: string,
): Promise<string> {
  const { id } = session.member
  const test = usesTestKeys(session)
  if (activeKeyOf(session, id)) throw new Refusal(phrases.hasKey)
  if (!test) checkPassphrase(passphrase)
  const secret = await newSecretKey({ test })
  const keyFile = await writeKeyFile(secret, test ? '' : passphrase)
  const path = unusedPath(folder, `osmark-${id}.key`)
  await writeFile(path, keyFile, { flag: 'wx', mode: 0o600, flush: true })
  await addKey(session, secret, keyFile)
  return path
}

export async function unlockKey(session: Session, passphrase: string): Promise<SecretKey> {
  const { id } = session.member
  const own = activeKeyOf(session, id)
  if (own) return readKeyFile(own.keyFile, passphrase, `osmark-${id}.key`)
  if (!usesTestKeys(session)) throw new Refusal(phrases.noKey)
  const secret = await newSecretKey({ test: true })
  await addKey(session, secret, await writeKeyFile(secret, ''))
  return secret
}

export async function retireKey(session: Session, x: string): Promise<void> {
  const record = session.ledger.get(SIGNING_KEY, x)
  if (!record) throw new Refusal(phrases.unknown)
  await session.commit([
    change(SIGNING_KEY, x, { ...record, key: { ...record.key, retired: true } }),
  ])
}

export async function distrust(session: Session, x: string): Promise<void> {
  const record = session.ledger.get(SIGNING_KEY, x)
  if (!record || record.own) throw new Refusal(record ? phrases.isMembers : phrases.unknown)
  await session.commit([change(SIGNING_KEY, x, null)])
}
