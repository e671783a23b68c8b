import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { createInterface } from 'node:readline/promises'
import { Writable } from 'node:stream'
import { commandPhrases as phrases } from '#core/features/releases/releases.phrases'
import { needsPassphrase, readKeyFile } from '#core/features/releases/signing/key-file'
import { cleanText } from '#core/lib/text/decode'
import { say, type Message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { SecretKey } from '#core/model/signing-keys.schema'
import { makeFolder } from '#host/storage/disk/names'
import { refuseIfPublished } from '#host/storage/disk/published'
import { readLimited } from '#host/storage/disk/sources'
import { language } from '../terminal'

async function askUnseen(question: Message) {
  const output = new Writable({ write: (_chunk, _encoding, done) => done() })
  const lines = createInterface({ input: process.stdin, output, terminal: true })
  process.stderr.write(say(question, language))
  try {
    const ended = new Promise<string>((resolve) =>
      lines.once('close', () => setImmediate(resolve, '')),
    )
    return await Promise.race([lines.question('').catch(() => ''), ended])
  } finally {
    lines.close()
    process.stderr.write('\n')
  }
}

export async function askPassphrase({ twice = false } = {}): Promise<string> {
  const given = process.env.OSMARK_PASSPHRASE
  if (given) return given
  const typed = process.stdin.isTTY ? await askUnseen(phrases.passphrase) : ''
  if (!typed) throw new Refusal(phrases.noPassphrase)
  if (twice && typed !== (await askUnseen(phrases.repeat))) throw new Refusal(phrases.mismatch)
  return typed
}

export async function openKey(path: string): Promise<SecretKey> {
  const keyFile = cleanText(readLimited(path))
  return readKeyFile(keyFile, needsPassphrase(keyFile) ? await askPassphrase() : '', path)
}

/** For a key or a proof, which must replace nothing and lie in no release. */
export function refuseIfUnfit(path: string): void {
  refuseIfPublished(path)
  if (existsSync(path)) throw new Refusal(phrases.fileExists, { path })
}

export async function writePrivate(path: string, text: string): Promise<void> {
  await makeFolder(dirname(path))
  await writeFile(path, text, { flag: 'wx', mode: 0o600, flush: true })
}
