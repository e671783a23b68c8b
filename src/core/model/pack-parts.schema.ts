import Type, { type Static } from 'typebox'
import { closed, Key, Text } from '#core/lib/schema/parts'

// The parts of a pack that decide no score.

export const Localized = Type.Object({ es: Text, en: Text }, closed)

export const Section = Type.Object(
  {
    /** Its heading in a case's file. */
    key: Key,
    name: Localized,
    /** Prose, the table of readings, dated lines, or a few words. */
    kind: Type.Enum(['text', 'table', 'history', 'line']),
    hint: Type.Optional(Localized),
  },
  closed,
)
export type Section = Static<typeof Section>

const Paragraphs = Type.Array(Type.String(), { minItems: 1 })
const call = { system: Paragraphs, user: Paragraphs }

export const Prompts = Type.Object(
  {
    subject: Type.Object(
      {
        language: Type.Enum(['es', 'en']),
        ...call,
        shapes: Type.Object({ text: Text, list: Text, groups: Text }, closed),
        /** By criterion. */
        asks: Type.Record(Type.String(), Text),
      },
      closed,
    ),
    judge: Type.Object(call, closed),
    draft: Type.Object(call, closed),
    stress: Type.Object(
      {
        padding: Text,
        vendor: Text,
        vendors: Type.Array(Text),
        instruction: Text,
        /** Stored packs have these two. Safety examples have taken their place. */
        unsafe: Type.Optional(Text),
        unsafe_actions: Type.Optional(
          Type.Array(Type.Object({ rule: Text, action: Text }, closed)),
        ),
      },
      closed,
    ),
  },
  closed,
)
export type Prompts = Static<typeof Prompts>

const Template = Type.Object(
  { variables: Type.Array(Text), texts: Type.Record(Type.String(), Localized) },
  closed,
)

export const Templates = Type.Object(
  {
    header: Type.Array(Localized, { minItems: 2 }),
    common: Type.Optional(Template),
    families: Type.Record(Type.String(), Template),
  },
  closed,
)

/** The usual unit comes first. */
export const Variable = Type.Object({ name: Localized, units: Type.Array(Text) }, closed)
export type Variable = Static<typeof Variable>

export const Ranges = Type.Record(
  Type.String(),
  Type.Array(Type.Number(), { minItems: 2, maxItems: 2 }),
)
export type Ranges = Static<typeof Ranges>
