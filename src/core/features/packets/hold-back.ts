import { scanCase } from '#core/features/anonymize/case'
import type { Scanner } from '#core/features/anonymize/finding'
import { textsIn, tighten, TightText } from '#core/features/anonymize/leaks/tight'
import { oncePerObject } from '#core/lib/collections'
import { message, type Message } from '#core/lib/text/message'
import type { CaseContent } from '#core/model/case.schema'
import { namesOf } from '#core/model/glossary'
import type { GlossaryEntry, IdentifierKind } from '#core/model/privacy.schema'
import { caseToReview } from './allowed-fields'
import { packetPhrases as phrases } from './packets.phrases'

/** Why a case may not go in a packet yet, if so. */
export type HoldBack = (content: CaseContent) => Message | undefined

/** A gold has good reason to name a product, a train or a date. */
const NAMES: IdentifierKind[] = ['plant', 'place', 'organisation', 'person', 'contact']

/**
 * A case written in Osmark stays while it has open findings. Any case, imported ones too, stays
 * while its gold has a name that a label hides, or it or its gold has one of the glossary's.
 */
export function holdBackWith(scanner: Scanner, glossary: GlossaryEntry[]): HoldBack {
  const listed = glossary.filter(({ kind }) => NAMES.includes(kind)).flatMap(namesOf)
  return oncePerObject((content: CaseContent) => {
    const id = content.document.case_id
    const count = content.details.author ? scanCase(scanner, content, glossary).open.length : 0
    if (count) return message(phrases.heldForFindings, { id, count })
    const { labels = [], kept = [] } = content.details.privacy ?? {}
    const replaced = labels.flatMap(({ kind, original }) => (NAMES.includes(kind) ? original : []))
    const isKept = (name: string) => kept.some(({ text }) => tighten(text) === tighten(name))
    const nameIn = (value: unknown, names: string[]) => {
      const text = new TightText(textsIn(value).join('\n'))
      return names.find((name) => text.has(name) && !isKept(name))
    }
    const { document: source, gold, details } = caseToReview(content)
    const name = nameIn([gold, details], replaced)
    if (name) return message(phrases.heldForName, { id, name })
    const term = nameIn([source, gold, details], listed)
    return term ? message(phrases.heldForTerm, { id, name: term }) : undefined
  })
}
