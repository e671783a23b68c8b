import Type, { type Static } from 'typebox'

export const ROLES = ['author', 'reviewer', 'committee'] as const
export type Role = (typeof ROLES)[number]

/** Declared conflicts of interest. They name models' makers, so they stay with the committee. */
const Conflicts = Type.Object({
  /** Providers, or the ids of subjects that the registry gives no provider. */
  makers: Type.Array(Type.String()),
  /** Case keys. */
  cases: Type.Array(Type.String()),
})

export const MemberId = Type.String({ pattern: '^[A-Z][A-Z0-9]{1,11}$', examples: ['R01'] })

export const Member = Type.Object(
  {
    /** What scorings and exports call this person, such as R01. */
    id: MemberId,
    /** Private to the committee. */
    name: Type.Optional(Type.String()),
    roles: Type.Array(Type.Enum([...ROLES]), { minItems: 1 }),
    /** The families that this person is qualified in. Absent means all. */
    families: Type.Optional(Type.Array(Type.String())),
    conflicts: Type.Optional(Conflicts),
    /** The folder, inside the committee's, where someone who only reviews works under their own key. */
    ownWorkspace: Type.Optional(Type.String()),
    removed: Type.Optional(Type.Boolean()),
  },
  { $id: 'Member' },
)
export type Member = Static<typeof Member>
