import Type, { type Static } from 'typebox'
import { closed, Key, Text } from '#core/lib/schema/parts'
import { Localized, Prompts, Ranges, Section, Templates, Variable } from './pack-parts.schema'

export const Severity = Type.Enum(['critical', 'recoverable'])
export type Severity = Static<typeof Severity>

const Criterion = Type.Object(
  {
    /** Also the name of the response's field that it scores. */
    key: Key,
    name: Localized,
    weight: Type.Number({ exclusiveMinimum: 0 }),
    /** The scale, lowest first: every score that a rater may give, with its anchor. */
    levels: Type.Array(
      Type.Object({ score: Type.Integer({ minimum: 0 }), anchor: Localized }, closed),
      { minItems: 2 },
    ),
    /** How a response writes the field: a text, a list of texts, or a list of these parts. */
    answer: Type.Enum(['text', 'list', 'groups']),
    parts: Type.Optional(Type.Array(Type.Object({ key: Key, name: Localized }, closed))),
    /** The gold's fields that it is scored against. */
    gold_fields: Type.Array(Key),
  },
  closed,
)
export type Criterion = Static<typeof Criterion>

const GenericFail = Type.Object(
  {
    /** The number that scorings cite. */
    id: Text,
    description: Localized,
    severity: Severity,
    /** Applies only where a gold switches it on, as new golds do. */
    optional: Type.Boolean(),
    /** Triggered by what a response leaves out, so there is nothing to quote. */
    by_omission: Type.Boolean(),
    case_types: Type.Optional(Type.Array(Text)),
  },
  closed,
)
export type GenericFail = Static<typeof GenericFail>

export const RubricPack = Type.Object(
  {
    format: Type.Literal(1),
    id: Type.String({ pattern: '^[a-z0-9][a-z0-9-]*$', examples: ['ro-v2'] }),
    version: Type.Integer({ minimum: 1 }),
    name: Localized,
    case_prefix: Type.String({ pattern: '^[A-Z][A-Z0-9]*$', examples: ['RO'] }),
    families: Type.Array(
      Type.Object(
        { key: Type.String({ pattern: '^[A-Z][A-Z0-9]*$', examples: ['FOUL'] }), name: Localized },
        closed,
      ),
      { minItems: 1 },
    ),
    case_types: Type.Array(
      Type.Object({ key: Text, name: Localized, guidance: Localized }, closed),
      {
        minItems: 1,
      },
    ),
    criteria: Type.Array(Criterion, { minItems: 1 }),
    correctness: Type.Array(
      Type.Object({ value: Type.Number({ minimum: 0, maximum: 1 }), name: Localized }, closed),
      { minItems: 2 },
    ),
    /** The lowest totals that earn each verdict. */
    thresholds: Type.Object({ pass: Type.Number(), conditional: Type.Number() }, closed),
    /** `sets` makes any such response Conditional, even a poor one; `caps` never lifts a verdict. */
    recoverable_fail: Type.Enum(['sets', 'caps']),
    /** The pass rate's share of Q. */
    alpha: Type.Number({ minimum: 0, maximum: 1 }),
    calibration_bins: Type.Integer({ minimum: 1, maximum: 100 }),
    generic_fails: Type.Array(GenericFail),
    max_case_fails: Type.Integer({ minimum: 0 }),
    /** Words that the grading screen highlights. They are hints, and never score. */
    hazards: Type.Array(Type.Object({ name: Localized, terms: Type.Array(Text) }, closed)),
    // A pack without these takes the shipped pack's: see `whole-pack.ts`.
    /** Whose checks and calculators apply. */
    domain: Type.Optional(Type.Enum(['ro', 'general'])),
    sections: Type.Optional(Type.Array(Section, { minItems: 1 })),
    prompts: Type.Optional(Type.Partial(Prompts, closed)),
    templates: Type.Optional(Templates),
    variables: Type.Optional(Type.Record(Type.String(), Variable)),
    ranges: Type.Optional(Ranges),
  },
  { $id: 'RubricPack', ...closed },
)
export type RubricPack = Static<typeof RubricPack>
