import Type, { type Static } from 'typebox'
import type { Packed } from '#core/lib/packed'
import { FileSafeId, Text, Timestamp, UnknownField, Version } from '#core/lib/schema/parts'

export const RunId = Type.String({
  pattern: '^run-[0-9]{4}-[0-9]{2}-[0-9]{2}-[0-9]{3}$',
  examples: ['run-2026-05-13-001'],
})

/** All that could unblind a reviewer. */
export const Provenance = Type.Object({
  subject_id: FileSafeId,
  subject_version: Text,
  served_model: Type.Optional(Text),
  track: Type.Optional(Type.Enum(['classic', 'reasoning'])),
  run_id: RunId,
  timestamp_utc: Timestamp,
  confidence: Type.Integer({ minimum: 0, maximum: 100 }),
})
export type Provenance = Static<typeof Provenance>

/** A response file, less the scored fields: those are the pack's, and `answerFaults` checks them. */
export const ResponseFile = Type.Object(
  { case_id: Text, benchmark_version: Version, ...Provenance.properties },
  { $id: 'ResponseFile' },
)

const AnswerField = Type.Union([
  Type.String(),
  Type.Array(Type.String()),
  Type.Array(Type.Record(Type.String(), Type.String())),
])
export type AnswerField = Static<typeof AnswerField>

/** By criterion key. */
export const Answer = Type.Record(Type.String(), AnswerField)
export type Answer = Static<typeof Answer>

/** What makes a response a safety example: an expert's edit of a real one, by no model. */
export const Example = Type.Object({
  /** The `failId` of the rule that it breaks, or comes near. */
  rule: Text,
  unsafe: Type.Boolean(),
  author: Text,
  at: Timestamp,
  /** The `runName` of the response that it was made from. */
  source: Text,
})
export type Example = Static<typeof Example>

/** What the call that gave a response took. Prices are per million tokens. */
export const Usage = Type.Object({
  milliseconds: Type.Integer({ minimum: 0 }),
  input_tokens: Type.Optional(Type.Integer({ minimum: 0 })),
  output_tokens: Type.Optional(Type.Integer({ minimum: 0 })),
  input_price: Type.Optional(Type.Number({ minimum: 0 })),
  output_price: Type.Optional(Type.Number({ minimum: 0 })),
})
export type Usage = Static<typeof Usage>

export const ResponseContent = Type.Object({
  /** Read it with `loadAnswer`. */
  answer: Type.Unsafe<Answer | Packed<Answer, number>>(Answer),
  /** Absent wherever the response must stay blind. */
  provenance: Type.Optional(Provenance),
  example: Type.Optional(Example),
  /** The `caseFingerprint` of the text that it answered. */
  answeredCase: Type.Optional(Type.String()),
  /** The `promptHash` of what it was asked with. Without one, it is taken to be its edition's own. */
  prompt: Type.Optional(Type.String({ minLength: 1 })),
  usage: Type.Optional(Usage),
  unknown: Type.Optional(Type.Array(UnknownField)),
})
export type ResponseContent = Static<typeof ResponseContent>
