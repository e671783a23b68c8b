import Type, { type Static } from 'typebox'
import { Text, Version } from '#core/lib/schema/parts'

const Texts = Type.Record(Type.String(), Type.String())

/** A real response with the scores that people gave it, as they stood when the guidance was saved. */
const ScoredExample = Type.Object({
  subject: Text,
  run: Text,
  /** The stamp of the gold that it was scored against. */
  gold: Text,
  scores: Type.Record(Type.String(), Type.Number()),
  /** By `failId`. */
  fails: Type.Array(Text),
})
export type ScoredExample = Static<typeof ScoredExample>

/** What the committee tells an edition's judges beyond the rubric and the golds. It is private. */
export const Guidance = Type.Object(
  {
    version: Version,
    /** Counts its revisions, from 1. */
    number: Type.Integer({ minimum: 1 }),
    general: Type.String(),
    /** By criterion key, and by case id. */
    criteria: Texts,
    cases: Texts,
    /** How many scored examples a call gets, from among those of its case, by case id. */
    shown: Type.Integer({ minimum: 0, maximum: 5 }),
    examples: Type.Record(Type.String(), Type.Array(ScoredExample)),
  },
  { $id: 'JudgeGuidance' },
)
export type Guidance = Static<typeof Guidance>
export type GuidanceDraft = Pick<Guidance, 'general' | 'criteria' | 'cases' | 'shown'>
