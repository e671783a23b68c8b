import Type, { type Static } from 'typebox'
import { Text } from '#core/lib/schema/parts'

export const TASKS = ['review', 'arbitrate', 'calibrate'] as const
export type Task = (typeof TASKS)[number]

/** The committee's request that one member score one response. */
export const Assignment = Type.Object(
  {
    responseKey: Text,
    member: Text,
    task: Type.Enum([...TASKS]),
    /** How many people its plan meant that response to have, for this task. */
    of: Type.Optional(Type.Integer({ minimum: 1 })),
  },
  { $id: 'Assignment' },
)
export type Assignment = Static<typeof Assignment>

/** A revision of an assignment, as its member holds it. With no `task`, it takes the task back. */
export const TaskRevision = Type.Object(
  { task: Type.Optional(Type.Enum([...TASKS])), ticket: Text },
  { $id: 'TaskRevision' },
)

/** The committee's request that one member review another's case and its gold. */
export const GoldReview = Type.Object({ member: Text }, { $id: 'GoldReview' })
