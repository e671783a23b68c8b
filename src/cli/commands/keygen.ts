import type { Command } from 'commander'
import { commandPhrases as phrases } from '#core/features/releases/releases.phrases'
import { writeKeyFile } from '#core/features/releases/signing/key-file'
import { fingerprintOf, newSecretKey } from '#core/features/releases/signing/keys'
import { MIN_PASSPHRASE_LENGTH } from '#core/journal/members'
import { writeJson } from '#core/lib/formats/structured'
import { message } from '#core/lib/text/message'
import { askPassphrase, refuseIfUnfit, writePrivate } from '../release/key'
import { tell, warn } from '../terminal'

export function register(program: Command): void {
  program
    .command('keygen')
    .description('make a signing key; its passphrase comes from a prompt or OSMARK_PASSPHRASE')
    .requiredOption('--out <file>', 'where to write it; the public key goes to standard output')
    .option('--test', 'a test key: it needs no passphrase, and what it signs proves nothing')
    .action(keygen)
}

async function keygen({ out, test }: { out: string; test?: boolean }) {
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
