import Type, { type Static } from 'typebox'
import { Text, Timestamp } from '#core/lib/schema/parts'

/** Words of a response, given as evidence. */
export const Quote = Type.Object({
  /** A criterion's key, or an auto-fail's `failId`. */
  about: Text,
  /** The field, then the item and the part where it has them: `alternatives/0/hypothesis`. */
  passage: Text,
  /** In UTF-16 units of the passage as the reviewer saw it, with makers' names masked. */
  start: Type.Integer({ minimum: 0 }),
  end: Type.Integer({ minimum: 1 }),
  text: Text,
})
export type Quote = Static<typeof Quote>

/**
 * `access`: the other screens would have shown this member the name and the scores. `declared`:
 * they said that they knew one or the other. `flag`: the response was sent to them after a flag.
 */
export const Exposure = Type.Enum(['access', 'declared', 'flag'])
export type Exposure = Static<typeof Exposure>

/** What a scoring file has no field for. Private, and every field is optional. */
export const ScoringDetails = Type.Object({
  /** Made after a flag, or after seeing the model's name or another score. */
  exposed: Type.Optional(Type.Boolean()),
  exposure: Type.Optional(Type.Array(Exposure)),
  /** It quotes something that is not in the response. */
  misquotes: Type.Optional(Type.Boolean()),
  quotes: Type.Optional(Type.Array(Quote)),
  /** The id of the gold's way to act that the response took. Empty for none of them. */
  wayToAct: Type.Optional(Type.String()),
  /** By criterion, the items of the gold's checklist that the response meets. */
  ticked: Type.Optional(Type.Record(Type.String(), Type.Array(Type.String()))),
  /** The auto-fails, by `failId`, that lie in what the response leaves out. */
  omissions: Type.Optional(Type.Array(Text)),
  /** Why an arbiter dismissed an auto-fail that a reviewer cited, by `failId`. */
  dismissed: Type.Optional(Type.Record(Type.String(), Text)),
  /** A ruling's: the `substanceOf` every human scoring that its arbiter had before them. */
  ruledOn: Type.Optional(Type.Array(Text)),
  /** A ruling's: it was made on a disagreement with the judges, and not between reviewers. */
  onPanel: Type.Optional(Type.Boolean()),
  /** In a release, which has no gold to compare with: it was made against an earlier one. */
  stale: Type.Optional(Type.Boolean()),
  /** In a release: it is a stale review, and another has taken its place. */
  replaced: Type.Optional(Type.Boolean()),
  /** The form keeps the time of the first submission, which the counting rule reads. */
  amendedAt: Type.Optional(Timestamp),
})
export type ScoringDetails = Static<typeof ScoringDetails>
