import { groupBy } from '#core/lib/collections'
import type { GlossaryEntry } from '#core/model/privacy.schema'
import type { Doubt, Fields } from './finding'
import type { Naming } from './relabel'
import { keyOf } from './words'

// The words that a person looks at before a case is sent, since no detector finds everything.

const CONTEXT = 22

/** Each word once, with its mentions. */
export function byWord(doubts: readonly Doubt[] = []): [Doubt, ...Doubt[]][] {
  return [...groupBy(doubts, ({ text }) => keyOf(text)).values()] as [Doubt, ...Doubt[]][]
}

/** What clearing a mention clears. "cuesta" says nothing of "Cuesta", so a capital is kept. */
export function clearingOf({ text, isWord }: Pick<Doubt, 'text' | 'isWord'>): string {
  const key = keyOf(text)
  return isWord && /^\p{Lu}\p{Ll}/u.test(text) ? key.charAt(0).toUpperCase() + key.slice(1) : key
}

/** A few whole words on either side, from the same line or cell. */
export function contextOf(
  fields: Fields,
  { field, start, end }: Doubt,
): { before: string; after: string } {
  const text = fields[field] ?? ''
  const before = text.slice(Math.max(0, start - CONTEXT), start).replace(/^[^]*[\n|]/, '')
  const after = text.slice(end, end + CONTEXT).replace(/[\r\n|][^]*/, '')
  return {
    before: before.length < CONTEXT ? before : before.replace(/^\S*/, '…'),
    after: after.length < CONTEXT ? after : after.replace(/\S*$/, '…'),
  }
}

/** A hidden word is looked for in every case from then on, unless it is also an ordinary one. */
export function glossaryEntryOf(
  { text: term, isWord }: Doubt,
  { kind, category }: Naming,
): GlossaryEntry | undefined {
  return isWord ? undefined : { term, kind, category }
}
