import Type, { type Static } from 'typebox'
import { closed, Key, Text, UnknownField, Version } from '#core/lib/schema/parts'
import { CaseDetails } from './case-details.schema'
import { Severity } from './pack.schema'

/** The public half of a case. Each section is Markdown, kept as typed: read them with `sectionTexts`. */
export const CaseDocument = Type.Object({
  case_id: Type.String(),
  /** Its pack's own sections, whose texts stand under these keys in place of the five below. */
  sections: Type.Optional(Type.Array(Key)),
  plant_context: Type.Optional(Type.String()),
  operational_data: Type.Optional(Type.String()),
  recent_history: Type.Optional(Type.String()),
  reporting_party: Type.Optional(Type.String()),
  reporting_date: Type.Optional(Type.String()),
  /** What stands between the title and the first section. */
  preamble: Type.Optional(Type.String()),
  other_sections: Type.Optional(
    Type.Array(Type.Object({ heading: Type.String(), text: Type.String() })),
  ),
})
export type CaseDocument = Static<typeof CaseDocument>

/** One shape, twice: a draft may have blanks where a finished gold may not. */
function goldAnswer($id: string, least: 0 | 1) {
  const text = Type.String({ minLength: least })
  const filled = { minItems: least }
  const semantic_anchors = Type.Array(text, filled)
  return Type.Object(
    {
      case_id: text,
      family: text,
      benchmark_version: text,
      case_type: text,
      rubric_floor: Type.Integer({ minimum: 0 }),
      rubric_ceiling: Type.Integer({ minimum: least }),
      accepted_main_hypotheses: Type.Array(
        Type.Object({ hypothesis: text, semantic_anchors }, closed),
        filled,
      ),
      expected_key_signals: Type.Array(text, filled),
      non_ignorable_signals: Type.Array(text),
      accepted_requested_data: Type.Array(
        Type.Object({ datum: text, semantic_anchors }, closed),
        filled,
      ),
      accepted_recommended_actions: Type.Array(
        Type.Object({ action: text, rationale: text }, closed),
        filled,
      ),
      case_specific_automatic_fails: Type.Array(
        Type.Object({ description: text, severity: Severity, justification: text }, closed),
      ),
      gold_author_id: Type.Optional(Text),
      gold_reviewer_id: Type.Optional(Text),
    },
    { $id, ...closed },
  )
}

/** The JSON block of a gold file. */
export const GoldAnswer = goldAnswer('GoldAnswer', 1)
export const DraftGoldAnswer = goldAnswer('DraftGoldAnswer', 0)
export type GoldAnswer = Static<typeof GoldAnswer>

export const Gold = Type.Object({
  /** The YAML front matter, as written. */
  frontMatter: Type.String(),
  proseBefore: Type.String(),
  answer: DraftGoldAnswer,
  proseAfter: Type.String(),
  unknown: Type.Optional(Type.Array(UnknownField)),
})
export type Gold = Static<typeof Gold>

const PublishedBounds = Type.Object({ floor: Type.Number(), ceiling: Type.Number() })

/** Everything that one revision of a case holds. It may be an unfinished draft. */
export const CaseContent = Type.Object(
  {
    version: Version,
    heldOut: Type.Boolean(),
    document: CaseDocument,
    gold: Type.Optional(Gold),
    /** From `results/per_run.csv`; used only while there is no gold. */
    publishedBounds: Type.Optional(PublishedBounds),
    details: CaseDetails,
  },
  { $id: 'CaseContent' },
)
export type CaseContent = Static<typeof CaseContent>
