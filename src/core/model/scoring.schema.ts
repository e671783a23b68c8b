import Type, { type Static } from 'typebox'
import type { Packed } from '#core/lib/packed'
import { closed, FileSafeId, Text, Timestamp, UnknownField, Version } from '#core/lib/schema/parts'
import { Severity } from './pack.schema'
import { RunId } from './response.schema'
import { ScoringDetails } from './scoring-details.schema'

const CriterionScore = Type.Object(
  { score: Type.Integer(), justification: Text, justification_long: Type.Optional(Type.String()) },
  closed,
)

export const CriterionScores = Type.Record(Type.String(), CriterionScore)
export type CriterionScores = Static<typeof CriterionScores>
export type BareScores = Record<string, number | undefined>

const TriggeredFail = Type.Object(
  {
    type: Type.Enum(['generic', 'case_specific']),
    /** A generic rule's number, or the exact words of one of the gold's own. */
    reference: Text,
    severity: Severity,
    justification: Text,
  },
  closed,
)
export type TriggeredFail = Static<typeof TriggeredFail>

/** What a rater fills in. It says nothing of who wrote the response. */
export const ScoringForm = Type.Object(
  {
    evaluation_id: Text,
    scoring_timestamp_utc: Timestamp,
    reviewer_id: FileSafeId,
    /** Read it with `loadScores` or `bareScores`. */
    criterion_scores: Type.Unsafe<CriterionScores | Packed<CriterionScores, BareScores>>(
      CriterionScores,
    ),
    correctness: Type.Number(),
    automatic_fails_triggered: Type.Array(TriggeredFail),
    reviewer_notes: Type.String(),
  },
  { $id: 'ScoringForm', ...closed },
)
export type ScoringForm = Static<typeof ScoringForm>

export const ScoringFile = Type.Object(
  {
    benchmark_version: Version,
    response_ref: Type.Object(
      { case_id: Text, subject_id: Text, subject_version: Text, run_id: RunId },
      closed,
    ),
    ...ScoringForm.properties,
  },
  { $id: 'ScoringFile', ...closed },
)
export type ScoringFile = Static<typeof ScoringFile>

const OneScoring = Type.Object({
  form: ScoringForm,
  byJudge: Type.Boolean(),
  /** It was imported from `scoring/`, which wins a tie between two reviewers. */
  filedAsCounting: Type.Optional(Type.Boolean()),
  /** The `markingFingerprint` of the gold that it was scored against, where that is known. */
  usedGold: Type.Optional(Type.String()),
  details: Type.Optional(ScoringDetails),
  unknown: Type.Optional(Type.Array(UnknownField)),
})

export const ScoringContent = Type.Object({
  ...OneScoring.properties,
  /** What the same person gave the same response on another laptop. */
  rivals: Type.Optional(Type.Array(OneScoring)),
})
export type ScoringContent = Static<typeof ScoringContent>
