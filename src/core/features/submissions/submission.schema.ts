import Type, { type Static } from 'typebox'
import { Text, Version } from '#core/lib/schema/parts'

const Day = Type.String({ format: 'date' })

/** When a provider submitted a model for an edition. */
export const Submission = Type.Object(
  { version: Version, subject: Text, date: Day },
  { $id: 'Submission' },
)

/** A provider contests the scoring of one response. */
export const Appeal = Type.Object({ received: Day, grounds: Text }, { $id: 'Appeal' })
export type Appeal = Static<typeof Appeal>

export const AppealDecision = Type.Object(
  {
    /** The key of the appeal's note. */
    appeal: Text,
    isUpheld: Type.Boolean(),
    /** The provider reads it. */
    text: Text,
  },
  { $id: 'AppealDecision' },
)
export type AppealDecision = Static<typeof AppealDecision>
