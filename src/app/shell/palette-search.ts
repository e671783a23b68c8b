import { wordsOf } from '#core/lib/text/fold'

export interface Searchable {
  name: string
  /** Shown beside the name, and searched after it. */
  detail: string
}

/** Letters and numbers apart, and numbers without their zeros: `SCAL-008` is found by `scal8`. */
function termsOf(text: string): string[] {
  return wordsOf(text)
    .flatMap((word) => word.split(/(\d+)/))
    .filter(Boolean)
    .map((word) => word.replace(/^0+/, ''))
}

/** From 0, for the same word, to Infinity, for none like it. */
function distance(typed: string, words: string[]): number {
  if (words.includes(typed)) return 0
  if (words.some((word) => word.startsWith(typed))) return 1
  // “Restaurar” finds “restauración”, and “signing” finds “sign”.
  const stem = typed.slice(0, Math.max(4, typed.length - 3))
  if (/\D/.test(typed) && words.some((word) => word.startsWith(stem))) return 3
  return typed.length > 2 && words.some((word) => word.includes(typed)) ? 4 : Infinity
}

/** A search for the entries that have every word typed, best first and otherwise in their order. */
export function searchOf<Entry extends Searchable>(entries: Entry[]): (query: string) => Entry[] {
  const indexed = entries.map((entry) => ({
    entry,
    name: termsOf(entry.name),
    detail: termsOf(entry.detail),
  }))
  return (query) => {
    const sought = termsOf(query)
    return indexed
      .map(({ entry, name, detail }) => ({
        entry,
        away: sought.reduce(
          (sum, typed) => sum + Math.min(distance(typed, name), distance(typed, detail) + 2),
          0,
        ),
      }))
      .filter(({ away }) => away < Infinity)
      .sort((a, b) => a.away - b.away)
      .map(({ entry }) => entry)
  }
}
