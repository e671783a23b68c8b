import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { commandPhrases as phrases, releasePhrases } from '#core/features/releases/releases.phrases'
import { verifyPhrases } from '#core/features/releases/signing.phrases'
import { proofOf, proves } from '#core/features/releases/signing/commitment'
import { writeKeyFile } from '#core/features/releases/signing/key-file'
import { fingerprintOf, newSecretKey } from '#core/features/releases/signing/keys'
import { MIN_PASSPHRASE_LENGTH } from '#core/journal/members'
import { writeJson } from '#core/lib/formats/structured'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { normalCaseId } from '#core/model/case-file'
import { intactRelease } from '#host/features/releases/read'
import { cosign } from '#host/features/releases/write'
import { refuseIfPublished } from '#host/storage/disk/published'
import { cliPhrases } from '../cli.phrases'
import { readValidFolders } from '../inputs'
import { warn } from '../remarks'
import { tell } from '../terminal'
import { askPassphrase, openKey } from './key'

function refuseIfUnfit(path: string) {
  refuseIfPublished(path)
  if (existsSync(path)) throw new Refusal(phrases.fileExists, { path })
}

async function writePrivate(path: string, text: string) {
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, text, { flag: 'wx', mode: 0o600, flush: true })
}

export async function keygen({ out, test }: { out: string; test?: boolean }): Promise<void> {
  refuseIfUnfit(out)
  const passphrase = test
    ? (process.env.OSMARK_PASSPHRASE ?? '')
    : await askPassphrase({ twice: true })
  if (!test && passphrase.length < MIN_PASSPHRASE_LENGTH)
    warn(message(phrases.weakPassphrase, { length: MIN_PASSPHRASE_LENGTH }))
  const secret = await newSecretKey({ test })
  await writePrivate(out, await writeKeyFile(secret, passphrase))
  tell(phrases.keyMade, { path: out })
  tell(phrases.fingerprint, { fingerprint: fingerprintOf(secret.key) })
  tell(phrases.recipient, { recipient: secret.recipient })
  process.stdout.write(writeJson({ keys: [secret.key] }))
}

export async function cosignRelease(path: string, { key }: { key: string }): Promise<void> {
  await cosign(path, await openKey(key))
  tell(cliPhrases.written, { path })
}

export interface ProveOptions {
  release: string
  case: string
  key: string
  out: string
}

/** Writes a proof only if it holds, since showing one gives the gold away. */
export async function prove(folders: string[], options: ProveOptions): Promise<void> {
  refuseIfUnfit(options.out)
  const { payload } = await intactRelease(options.release)
  const params = { id: normalCaseId(options.case), release: payload.release }
  if (!payload.cases.some(({ id, gold_sha256 }) => id === params.id && gold_sha256))
    throw new Refusal(releasePhrases.noGold, params)
  const secret = await openKey(options.key)
  const proof = (await readValidFolders(folders)).cases
    .filter((entry) => entry.document.case_id === params.id)
    .flatMap((entry) => proofOf(entry, secret) ?? [])
    .find((candidate) => proves(candidate, payload))
  if (!proof) throw new Refusal(verifyPhrases.disproved, params)
  await writePrivate(options.out, writeJson(proof))
  tell(cliPhrases.written, { path: options.out })
}
