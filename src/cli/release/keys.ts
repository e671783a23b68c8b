import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { writeJson } from '#core/formats/structured'
import { cliPhrases } from '#core/locales/cli'
import { commandPhrases as phrases, releasePhrases } from '#core/locales/release'
import { verifyPhrases } from '#core/locales/release-signing'
import { proofOf, proves } from '#core/release/signing/commitment'
import { writeKeyFile } from '#core/release/signing/key-file'
import { fingerprintOf, newSecretKey } from '#core/release/signing/keys'
import { normalCaseId } from '#core/benchmark/case-file'
import { MIN_PASSPHRASE_LENGTH } from '#core/team/members'
import { message } from '#core/text/message'
import { Refusal } from '#core/text/problem'
import { refuseIfPublished } from '#host/disk/published'
import { intactRelease } from '#host/releases/read'
import { cosign } from '#host/releases/write'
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
