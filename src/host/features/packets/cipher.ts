import { promisify } from 'node:util'
import { deflateRaw, inflateRaw } from 'node:zlib'
import { Decrypter, Encrypter, generateX25519Identity, identityToRecipient } from 'age-encryption'
import { CompactSign, compactVerify, exportJWK, generateKeyPair, type JWK } from 'jose'
import { packetPhrases as phrases } from '#core/features/packets/packets.phrases'
import type { PublicKeys, SecretKeys } from '#core/journal/link.schema'
import { ensureJsonFits, LIMITS } from '#core/lib/formats/limits'
import { tryJson } from '#core/lib/formats/structured'
import type { Phrase } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'

const ALGORITHM = 'EdDSA'
/** More than the address around a sealed content takes. */
const ENVELOPE_BYTES = 4096

export interface Keys {
  own: PublicKeys
  secret: SecretKeys
  peer: PublicKeys
  /** In place of the other end's first key, and beside this end's. */
  recipients?: string[]
  identities?: string[]
}

export async function newKeys(): Promise<Pick<Keys, 'own' | 'secret'>> {
  const identity = await generateX25519Identity()
  const { privateKey } = await generateKeyPair(ALGORITHM, { extractable: true })
  const { x, d } = await exportJWK(privateKey)
  if (!x || !d) throw new Error('The new signing key could not be exported')
  return {
    own: { encryption: await identityToRecipient(identity), signing: x },
    secret: { decryption: identity, signing: d },
  }
}

/** The keys of an invitation or a card, less any other field. An age recipient has a checksum. */
export function checkedKeys({ encryption, signing }: PublicKeys): PublicKeys {
  try {
    new Encrypter().addRecipient(encryption)
  } catch {
    throw new Refusal(phrases.altered)
  }
  return { encryption, signing }
}

/** Deflates, signs as a compact JWS, and encrypts with age. It refuses what the other end would. */
export async function sealContent(
  content: unknown,
  keys: Keys,
  tooLarge: Phrase = phrases.tooMuchWork,
): Promise<string> {
  const json = JSON.stringify(content)
  if (Buffer.byteLength(json) > LIMITS.packetContentBytes || !fits(json))
    throw new Refusal(tooLarge)
  return sealDeflated(await promisify(deflateRaw)(json), keys)
}

export async function sealDeflated(
  bytes: Uint8Array,
  { own, secret, peer, recipients = [peer.encryption] }: Keys,
): Promise<string> {
  const signed = await new CompactSign(bytes)
    .setProtectedHeader({ alg: ALGORITHM })
    .sign({ ...jwkOf(own), d: secret.signing })
  const encrypter = new Encrypter()
  for (const recipient of recipients) encrypter.addRecipient(recipient)
  const sealed = Buffer.from(await encrypter.encrypt(signed)).toString('base64')
  if (sealed.length > LIMITS.packetBytes - ENVELOPE_BYTES) throw new Refusal(phrases.tooMuchWork)
  return sealed
}

/** Nothing is unpacked before the signature has been checked. */
export async function unsealContent(
  sealed: string,
  { secret, peer, identities = [] }: Keys,
): Promise<unknown> {
  const decrypter = new Decrypter()
  for (const identity of [secret.decryption, ...identities]) decrypter.addIdentity(identity)
  const signed = await decrypter.decrypt(Buffer.from(sealed, 'base64'), 'text').catch(() => {
    throw new Refusal(phrases.altered)
  })
  const { payload } = await compactVerify(signed, jwkOf(peer), { algorithms: [ALGORITHM] }).catch(
    () => {
      throw new Refusal(phrases.badSignature)
    },
  )
  const json = await inflated(payload)
  if (!fits(json)) throw new Refusal(phrases.tooLarge)
  const content = tryJson(json)
  if (content === undefined) throw new Refusal(phrases.altered)
  return content
}

function inflated(payload: Uint8Array) {
  return promisify(inflateRaw)(payload, { maxOutputLength: LIMITS.packetContentBytes }).then(
    String,
    ({ code }: NodeJS.ErrnoException) => {
      throw new Refusal(code === 'ERR_BUFFER_TOO_LARGE' ? phrases.tooLarge : phrases.altered)
    },
  )
}

function fits(json: string) {
  try {
    ensureJsonFits(json)
    return true
  } catch {
    return false
  }
}

function jwkOf({ signing }: PublicKeys): JWK {
  return { kty: 'OKP', crv: 'Ed25519', x: signing }
}
