import Type, { type Static } from 'typebox'

/** What an author has said about a case's numbers. Private: a reason may give the diagnosis away. */
export const NumberNotes = Type.Object({
  /** By numeral as typed, such as `1.200`: what its separator means. */
  separators: Type.Record(Type.String(), Type.Enum(['thousands', 'decimal'])),
  /** By the key of a number check: why the anomaly is meant. */
  intended: Type.Record(Type.String(), Type.String()),
  /** What its flows and its area were multiplied by, to disguise the plant's size. */
  scaledBy: Type.Optional(Type.Number({ exclusiveMinimum: 0 })),
})
export type NumberNotes = Static<typeof NumberNotes>

export const NO_NUMBER_NOTES: NumberNotes = { separators: {}, intended: {} }
