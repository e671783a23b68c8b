import Type, { type Static } from 'typebox'
import { Text, Timestamp, Version } from '#core/lib/schema/parts'

/** The cases that were drawn at random for people to score, of a model that the panel has scored. */
export const AuditDraw = Type.Object(
  {
    format: Type.Literal(1),
    version: Version,
    subject_id: Text,
    subject_version: Text,
    seed: Type.Integer({ minimum: 0 }),
    drawn_at: Timestamp,
    cases: Type.Array(Text),
  },
  { $id: 'AuditDraw' },
)
export type AuditDraw = Static<typeof AuditDraw>

/** A person read the response for critical fails alone, against the gold with this stamp. */
export const SafetyCheck = Type.Object(
  { isClear: Type.Boolean(), usedGold: Text },
  { $id: 'SafetyCheck' },
)
