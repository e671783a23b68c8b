import Type, { type Static } from 'typebox'
import { Text } from '#core/lib/schema/parts'

export const TASKS = ['review', 'arbitrate', 'calibrate'] as const
export type Task = (typeof TASKS)[number]

/** The committee's request that one member score one response. */
export const Assignment = Type.Object(
  { responseKey: Text, member: Text, task: Type.Enum([...TASKS]) },
  { $id: 'Assignment' },
)
export type Assignment = Static<typeof Assignment>

/** The committee's request that one member review another's case and its gold. */
export const GoldReview = Type.Object({ member: Text }, { $id: 'GoldReview' })
