import { compareText } from '#core/lib/text/fold'
import { Refusal } from '#core/lib/text/problem'
import type { Note } from '#core/model/benchmark.schema'
import { GLOSSARY, namesOf } from '#core/model/glossary'
import { notesOn } from '#core/model/notes'
import type { GlossaryEntry } from '#core/model/privacy.schema'
import { anonymizePhrases as phrases } from './anonymize.phrases'
import { tightKeyOf } from './words'

/** An entry with the key of its note. */
export type GlossaryRow = GlossaryEntry & { key: string }

/** One letter would match half of any text. */
const SHORTEST_TERM = 2

/** The workspace's private names, in alphabetical order. */
export function glossaryOf(benchmark: { notes: Note[] }): GlossaryRow[] {
  return notesOn(benchmark, GLOSSARY)
    .map(({ key, value }) => ({ ...value, key }))
    .sort((a, b) => compareText(tightKeyOf(a.term), tightKeyOf(b.term)))
}

/** An entry as it is stored, unless one of its names is too short or another entry has it. */
export function checkedEntry(
  { term, kind, aliases = [], category }: GlossaryEntry,
  others: GlossaryEntry[],
): GlossaryEntry {
  const entry = {
    term: term.trim(),
    kind,
    aliases: aliases.map((alias) => alias.trim()).filter(Boolean),
  }
  for (const name of namesOf(entry)) {
    const key = tightKeyOf(name)
    if (key.length < SHORTEST_TERM) throw new Refusal(phrases.termTooShort, { name })
    const holder = others.find((other) => namesOf(other).map(tightKeyOf).includes(key))
    if (holder) throw new Refusal(phrases.termTaken, { name, term: holder.term })
  }
  return kind === 'product' && category ? { ...entry, category } : entry
}
