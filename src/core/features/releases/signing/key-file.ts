import { armor, Decrypter, Encrypter } from 'age-encryption'
import { tryJson } from '#core/lib/formats/structured'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { SecretKey } from '#core/model/signing-keys.schema'
import { isNewerFormat } from '../format'
import { keyPhrases as phrases } from '../signing.phrases'

const ARMOUR = /-----BEGIN AGE ENCRYPTED FILE-----[^]*-----END AGE ENCRYPTED FILE-----/

/**
 * A key file is an age identity file with the signing key in a comment, so `age -d -i` takes it as
 * it is. Only a test key may go without a passphrase.
 */
export async function writeKeyFile(secret: SecretKey, passphrase: string): Promise<string> {
  const text = `# osmark-key: ${JSON.stringify(secret)}\n${secret.identity}\n`
  if (secret.key.test && !passphrase) return text
  const encrypter = new Encrypter()
  encrypter.setPassphrase(passphrase.normalize('NFC'))
  return armor.encode(await encrypter.encrypt(text))
}

export function needsPassphrase(keyFile: string): boolean {
  return ARMOUR.test(keyFile)
}

export async function readKeyFile(
  keyFile: string,
  passphrase: string,
  name: string,
): Promise<SecretKey> {
  const armoured = ARMOUR.exec(keyFile)?.[0]
  const text = armoured ? await decrypt(armoured, passphrase, name) : keyFile
  const secret = tryJson(/^# osmark-key: (.*)$/m.exec(text)?.[1] ?? '')
  if (conforms(SecretKey, secret)) return secret
  throw new Refusal(isNewerFormat(secret) ? phrases.newer : phrases.notAKey, { name })
}

async function decrypt(armoured: string, passphrase: string, name: string) {
  const decrypter = new Decrypter()
  decrypter.addPassphrase(passphrase.normalize('NFC'))
  // Mail programs pad and double lines.
  const lines = armoured.split('\n').flatMap((line) => line.trim() || [])
  try {
    return await decrypter.decrypt(armor.decode(`${lines.join('\n')}\n`), 'text')
  } catch {
    throw new Refusal(phrases.wrongPassphrase, { name })
  }
}
