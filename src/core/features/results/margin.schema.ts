import Type from 'typebox'
import { Version } from '#core/lib/schema/parts'

/** The smallest difference in Q that the committee holds to matter, for one benchmark version. */
export const Margin = Type.Object(
  { version: Version, margin: Type.Number({ exclusiveMinimum: 0, exclusiveMaximum: 1 }) },
  { $id: 'Margin' },
)
