import Type, { type Static } from 'typebox'
import { Text, Version } from '#core/lib/schema/parts'

/** The fingerprints of one revision: all that is approved, what a model reads, and what scores it. */
const Stamp = Type.Object({ revision: Text, text: Text, marking: Type.String() })
export type Stamp = Static<typeof Stamp>

export const STEPS = [
  'submitted',
  'changesRequested',
  'approved',
  'calculationsValidated',
  'cosmetic',
  'frozen',
] as const
export type Step = (typeof STEPS)[number]

/** One member's signature on one revision of a case. */
export const ReviewStep = Type.Object(
  {
    step: Type.Enum(STEPS),
    /** Orders the steps of a case, since two laptops' clocks may disagree. */
    turn: Type.Integer({ minimum: 0 }),
    on: Stamp,
    /** For a cosmetic edit: the revision that this one means the same as. */
    sameAs: Type.Optional(Stamp),
    remark: Type.Optional(Text),
  },
  { $id: 'ReviewStep' },
)
export type ReviewStep = Static<typeof ReviewStep>

export const CaseComment = Type.Object(
  {
    /** A name from `fieldsOfCase`. */
    field: Text,
    text: Text,
    /** The fingerprint of the field's text when the comment was made. */
    on: Text,
  },
  { $id: 'CaseComment' },
)
export type CaseComment = Static<typeof CaseComment>

/** A note of its own, so that two people never revise one record. */
export const CommentSettled = Type.Object(
  { comment: Text, settled: Type.Boolean() },
  { $id: 'CommentSettled' },
)

const Counts = Type.Record(Type.String(), Type.Integer({ minimum: 0 }))

/** How many cases an edition should have. */
export const EditionTarget = Type.Object(
  { version: Version, families: Counts, caseTypes: Counts },
  { $id: 'EditionTarget' },
)
export type EditionTarget = Static<typeof EditionTarget>
