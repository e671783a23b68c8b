import { defineTopic } from './notes'
import { GlossaryEntry } from './privacy.schema'

export const GLOSSARY = defineTopic('glossary', GlossaryEntry)

export function namesOf({ term, aliases = [] }: GlossaryEntry): string[] {
  return [term, ...aliases]
}
