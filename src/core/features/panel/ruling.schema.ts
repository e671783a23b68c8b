import Type, { type Static } from 'typebox'
import { Text } from '#core/lib/schema/parts'

export const CAUSES = ['judge', 'human', 'unclear'] as const
export type Cause = (typeof CAUSES)[number]

/** One person's word on one part of a response on which the panel and the humans differ. */
export const Ruling = Type.Object(
  {
    /** A criterion's key, or `SAFETY`. */
    part: Text,
    /** Given before either side was shown. For safety, 1 is a critical fail. */
    score: Type.Number(),
    justification: Text,
    /** The stamp of the gold that was in view. */
    usedGold: Text,
    /** Who erred. Absent until both sides have been weighed. */
    cause: Type.Optional(Type.Enum([...CAUSES])),
  },
  { $id: 'PanelRuling' },
)
export type Ruling = Static<typeof Ruling>
