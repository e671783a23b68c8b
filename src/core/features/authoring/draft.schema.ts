import Type, { type Static } from 'typebox'
import { CaseContent } from '#core/model/case.schema'

export type Half = 'document' | 'gold'

/** One member's work on a case that is not in the journal yet. */
export const CaseDraft = Type.Object(
  {
    format: Type.Literal(1),
    /** The revision that it started from. */
    base: Type.String(),
    content: Type.Object(CaseContent.properties),
    /** Source text that cannot be read yet, kept as typed. */
    unread: Type.Object({
      document: Type.Optional(Type.String()),
      gold: Type.Optional(Type.String()),
    }),
  },
  { $id: 'CaseDraft' },
)
export type CaseDraft = Static<typeof CaseDraft>

export const draftSlot = (key: string): string => `case/${key}`

export function hasUnread({ unread }: Pick<CaseDraft, 'unread'>): boolean {
  return unread.document !== undefined || unread.gold !== undefined
}
