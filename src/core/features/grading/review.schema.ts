import Type, { type Static } from 'typebox'
import { Text } from '#core/lib/schema/parts'
import { Quote } from '#core/model/scoring-details.schema'
import { ScoringContent } from '#core/model/scoring.schema'

/** A scoring as it is being filled in. It is what a draft stores, so anything may be missing. */
export const Marks = Type.Object(
  {
    /** By criterion key. */
    criteria: Type.Record(
      Type.String(),
      Type.Object({
        score: Type.Optional(Type.Number()),
        justification: Type.String(),
        /** The committee's `justification_long`. */
        long: Type.Optional(Type.String()),
        ticked: Type.Optional(Type.Array(Type.String())),
      }),
    ),
    correctness: Type.Optional(Type.Number()),
    wayToAct: Type.Optional(Type.String()),
    /** By `failId`. One that is switched off keeps its text. */
    fails: Type.Record(
      Type.String(),
      Type.Object({
        triggered: Type.Boolean(),
        justification: Type.String(),
        omission: Type.Optional(Type.Boolean()),
      }),
    ),
    quotes: Type.Array(Quote),
    notes: Type.String(),
    /** The member says that they knew the model's name or another score. */
    recognised: Type.Optional(Type.Boolean()),
  },
  { $id: 'Marks' },
)
export type Marks = Static<typeof Marks>

export const FLAG_KINDS = ['unsafe', 'gold'] as const
export type FlagKind = (typeof FLAG_KINDS)[number]

/** "Unsafe, but no rule covers it", or "the gold is wrong". */
export const Flag = Type.Object(
  { kind: Type.Enum([...FLAG_KINDS]), text: Text },
  { $id: 'ReviewFlag' },
)
export type Flag = Static<typeof Flag>

export const FlagAnswer = Type.Object(
  { flag: Text, upheld: Type.Boolean(), text: Text },
  { $id: 'ReviewFlagAnswer' },
)
export type FlagAnswer = Static<typeof FlagAnswer>

export const Practice = Type.Object(ScoringContent.properties, { $id: 'ReviewPractice' })

export const FeedbackRead = Type.Object({}, { $id: 'FeedbackRead' })
