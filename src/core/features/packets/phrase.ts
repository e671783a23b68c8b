import { wordlist as en } from '@scure/bip39/wordlists/english.js'
import { wordlist as es } from '@scure/bip39/wordlists/spanish.js'
import type { Link } from '#core/journal/link.schema'
import { fingerprint } from '#core/lib/text/fingerprint'
import type { Language } from '#core/lib/text/message'

const WORDS = 6

/**
 * What the two ends read to each other: 66 bits of a hash of both sides' keys, as words of the
 * BIP 39 lists. Keys swapped on the way, in either direction, give other words.
 */
export function spokenPhrase({
  team,
  member,
  pairing,
  own,
  peer,
}: Link): Record<Language, string[]> {
  const keys = [own, peer].map((side) => `${side?.encryption} ${side?.signing}`).sort()
  const hash = fingerprint(['osmark phrase', team, member, pairing, keys])
  const wordsFrom = (list: string[]) =>
    Array.from({ length: WORDS }, (_, place) => {
      const number = parseInt(hash.slice(place * 3, place * 3 + 3), 16)
      return (list[number % list.length] ?? '').normalize('NFC')
    })
  return { es: wordsFrom(es), en: wordsFrom(en) }
}
