import { byField, ifBothChanged, latest } from './merge'
import { defineTopic } from './notes'
import { GlossaryEntry } from './privacy.schema'

/** A name that either laptop hides stays hidden. */
export const GLOSSARY = defineTopic('glossary', GlossaryEntry, (sides) => {
  const { own, other } = sides
  if (!own || !other) return latest(sides)
  const { value = own } = byField<GlossaryEntry>({
    term: ifBothChanged(latest),
    kind: ifBothChanged(latest),
    category: ifBothChanged(latest),
  })(sides)
  const names = new Set([other, own].flatMap(namesOf))
  return { value: { ...value, aliases: [...names].filter((name) => name !== value.term) } }
})

export function namesOf({ term, aliases = [] }: GlossaryEntry): string[] {
  return [term, ...aliases]
}
