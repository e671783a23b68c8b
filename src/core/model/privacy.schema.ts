import Type, { type Static } from 'typebox'
import { Text, Timestamp } from '#core/lib/schema/parts'

export const IDENTIFIER_KINDS = [
  'plant',
  'place',
  'organisation',
  'person',
  'date',
  'product',
  'contact',
  'asset',
] as const

const Kind = Type.Enum(IDENTIFIER_KINDS)
export type IdentifierKind = (typeof IDENTIFIER_KINDS)[number]

/** A name that the workspace knows to be private. It is found however it is spelled. */
export const GlossaryEntry = Type.Object(
  {
    term: Text,
    kind: Kind,
    /** Other names for the same thing. They share its label. */
    aliases: Type.Optional(Type.Array(Text)),
    /** What a product is, so that its label keeps the chemistry: `antiscalant`. */
    category: Type.Optional(Text),
  },
  { $id: 'GlossaryEntry' },
)
export type GlossaryEntry = Static<typeof GlossaryEntry>

/** Who said that a doubtful word is no name. */
export const ClearedWord = Type.Object({ by: Text }, { $id: 'ClearedWord' })

const Label = Type.Object({
  kind: Kind,
  original: Text,
  label: Text,
  /** What the original names, without case, accents or titles. Other mentions are matched to it. */
  name: Type.Optional(Type.String()),
})
export type Label = Static<typeof Label>

const KeptFinding = Type.Object({
  text: Text,
  reason: Text,
  by: Type.Optional(Text),
  at: Type.Optional(Timestamp),
})
export type KeptFinding = Static<typeof KeptFinding>

/** What anonymizing one case leaves behind. It never goes out with the case. */
export const CasePrivacy = Type.Object(
  {
    labels: Type.Array(Label),
    kept: Type.Array(KeptFinding),
    /** Each changed field as it stood before its first replacement. */
    originals: Type.Record(Type.String(), Type.String()),
    /** The real date of day 0; `--03-14` if the case's dates have no year. */
    day_zero: Type.Optional(
      Type.String({ pattern: '^([0-9]{4}|-)-[0-9]{2}-[0-9]{2}$', examples: ['2026-03-14'] }),
    ),
  },
  { $id: 'CasePrivacy' },
)
export type CasePrivacy = Static<typeof CasePrivacy>
