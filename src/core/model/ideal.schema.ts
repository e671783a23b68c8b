import Type, { type Static } from 'typebox'
import { Answer } from './response.schema'

export const IDEAL_STATUSES = ['draft', 'review', 'approved'] as const

/** An expert's model answer to a case. As private as its gold. */
export const IdealResponse = Type.Object(
  {
    answer: Answer,
    confidence: Type.Optional(Type.Integer({ minimum: 0, maximum: 100 })),
    /** The expert's reasoning, step by step. */
    text: Type.String(),
    status: Type.Enum([...IDEAL_STATUSES]),
  },
  { $id: 'IdealResponse' },
)
export type IdealResponse = Static<typeof IdealResponse>
