import { groupBy } from '#core/lib/collections'
import { tablePhrases as phrases } from '#core/lib/formats/rating-table.phrases'
import { foldId } from '#core/lib/text/fold'
import { message, type Message } from '#core/lib/text/message'
import { kindOf, type Entry } from './entries'

const KEY_FIELDS = ['rater', 'criterion', 'item'] as const
export const DETAILS = ['subject', 'case', 'family'] as const

/**
 * Gives names that differ only in case, accents or spacing their commonest spelling, and says so.
 * Two that both have a score for the same thing may well be two, so they stay apart.
 */
export function withOneSpelling(given: Entry[]): { entries: Entry[]; remarks: Message[] } {
  let entries = given
  const remarks: Message[] = []
  for (const field of [...KEY_FIELDS, ...DETAILS]) {
    const uses = groupBy(entries, (entry) => entry[field])
    uses.delete('')
    const usesOf = (name: string) => uses.get(name) ?? []
    const renamed = new Map<string, string>()
    for (const [key, names] of groupBy(uses.keys(), foldId)) {
      if (names.length < 2 || !key) continue
      if (areDistinct(field, names.map(usesOf))) {
        remarks.push(message(phrases.lookAlike, { names: names.join(' / ') }))
        continue
      }
      const [as = '', ...others] = names.sort((a, b) => usesOf(b).length - usesOf(a).length)
      for (const typed of others) {
        renamed.set(typed, as)
        remarks.push(message(phrases.readAs, { typed, as, line: usesOf(typed)[0]?.line ?? 0 }))
      }
    }
    if (renamed.size)
      entries = entries.map((entry) => ({
        ...entry,
        [field]: renamed.get(entry[field]) ?? entry[field],
      }))
  }
  return { entries, remarks }
}

function areDistinct(field: keyof Entry, bySpelling: Entry[][]) {
  const others = KEY_FIELDS.filter((other) => other !== field)
  if (others.length === KEY_FIELDS.length) return false
  const kinds = new Set(bySpelling.map(([first]) => kindOf(first?.rater_kind ?? '')))
  if (field === 'rater' && kinds.size > 1) return true
  const scored = bySpelling.flatMap((entries) => [
    ...new Set(entries.map((entry) => others.map((other) => entry[other]).join('\n'))),
  ])
  return new Set(scored).size < scored.length
}
