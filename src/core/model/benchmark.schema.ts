import Type, { type Static } from 'typebox'
import { Timestamp } from '#core/lib/schema/parts'
import { CaseContent } from './case.schema'
import { ResponseContent } from './response.schema'
import { ScoringContent } from './scoring.schema'

/** Random in a workspace, where a case's number is only a label. */
const key = Type.String({ minLength: 1 })

/**
 * Something said about a case, a response or the whole benchmark: an approval, a comment, a
 * glossary entry, a plan. It travels with its holder through export and import. See `notes.ts`.
 */
export const Note = Type.Object({
  key,
  topic: Type.String(),
  author: Type.String(),
  at: Timestamp,
  value: Type.Unknown(),
})
export type Note = Static<typeof Note>

export const BenchmarkScoring = Type.Object({ key, ...ScoringContent.properties })
export type BenchmarkScoring = Static<typeof BenchmarkScoring>

export const BenchmarkResponse = Type.Object({
  key,
  ...ResponseContent.properties,
  scorings: Type.Array(BenchmarkScoring),
  /** Judges' scorings that are kept and do not count. See `judge-runs.ts`. */
  otherRuns: Type.Optional(Type.Array(BenchmarkScoring)),
  notes: Type.Array(Note),
})
export type BenchmarkResponse = Static<typeof BenchmarkResponse>

export const BenchmarkCase = Type.Object({
  key,
  ...CaseContent.properties,
  responses: Type.Array(BenchmarkResponse),
  /** Safety examples. They are kept apart, so that only what asks for them can count or publish one. */
  examples: Type.Optional(Type.Array(BenchmarkResponse)),
  notes: Type.Array(Note),
})
export type BenchmarkCase = Static<typeof BenchmarkCase>
