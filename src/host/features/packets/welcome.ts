import { Decrypter, Encrypter } from 'age-encryption'
import { packetPhrases } from '#core/features/packets/packets.phrases'
import { newWords, readWords } from '#core/features/packets/phrase'
import type { PublicKeys } from '#core/journal/link.schema'
import { COMMITTEE, LINK, linkChanges } from '#core/journal/links'
import { Refusal } from '#core/lib/text/problem'
import { teamPhrases } from '#core/model/team.phrases'
import type { Session } from '#host/storage/session'
import { newKeys, type Keys } from './cipher'
import { newReplyKey } from './reply-keys'

// An invitation carries the member's first keys under six words, which are told by phone. So the
// committee can write at once, and an invitation that was changed on the way does not open.

interface Welcome extends Pick<Keys, 'own' | 'secret' | 'peer'> {
  pairing: string
}

export async function newWelcome(pairing: string, committee: PublicKeys) {
  const [words, keys] = [newWords(), await newKeys()]
  const encrypter = new Encrypter()
  encrypter.setPassphrase(words.join(' '))
  const welcome: Welcome = { ...keys, peer: committee, pairing }
  const sealed = Buffer.from(await encrypter.encrypt(JSON.stringify(welcome))).toString('base64')
  return { keys: keys.own, words, sealed }
}

export async function enterWords(session: Session, typed: string): Promise<void> {
  const link = session.ledger.get(LINK, COMMITTEE)
  if (!link?.sealed || link.confirmed) throw new Refusal(teamPhrases.notAllowed)
  const decrypter = new Decrypter()
  decrypter.addPassphrase(readWords(typed).join(' '))
  const text = await decrypter.decrypt(Buffer.from(link.sealed, 'base64'), 'text').catch(() => '{}')
  const { own, secret, peer, pairing } = JSON.parse(text) as Welcome
  if (pairing !== link.pairing) throw new Refusal(packetPhrases.wrongWords)
  await session.commit([
    ...linkChanges(COMMITTEE, { ...link, own, peer, confirmed: true }, secret),
    await newReplyKey(session),
  ])
}
