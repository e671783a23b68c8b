import { wordlist as en } from '@scure/bip39/wordlists/english.js'
import { wordlist as es } from '@scure/bip39/wordlists/spanish.js'
import type { Link } from '#core/journal/link.schema'
import { countWhere } from '#core/lib/collections'
import { fingerprint } from '#core/lib/text/fingerprint'
import { fold, wordsOf } from '#core/lib/text/fold'
import type { Language } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { packetPhrases } from './packets.phrases'

const WORDS = 6
const LISTS = { es, en }

/** Six random words: 66 bits, as the English list has them. */
export function newWords(): string[] {
  return [...crypto.getRandomValues(new Uint16Array(WORDS))].map(
    (number) => en[number % en.length] ?? '',
  )
}

export function inBothLanguages(words: string[]): Record<Language, string[]> {
  return { en: words, es: words.map((word) => (es[en.indexOf(word)] ?? '').normalize('NFC')) }
}

/** Typed words of either list, whatever their case and accents, as the English list has them. */
export function readWords(typed: string): string[] {
  const words = wordsOf(typed)
  if (words.length !== WORDS) throw new Refusal(packetPhrases.sixWords, { count: words.length })
  const [places = []] = Object.values(LISTS)
    .map((list) => list.map(fold))
    .map((list) => words.map((word) => list.indexOf(word)))
    .sort((a, b) => countWhere(a, (at) => at < 0) - countWhere(b, (at) => at < 0))
  const unknown = words[places.indexOf(-1)]
  if (unknown) throw new Refusal(packetPhrases.unknownWord, { word: unknown })
  return places.map((at) => en[at] ?? '')
}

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
