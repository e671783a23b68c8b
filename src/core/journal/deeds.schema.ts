import Type from 'typebox'

export const Deed = Type.Object(
  {
    action: Type.Enum(['cosigned', 'archived', 'editionStarted']),
    /** The release or the edition. */
    name: Type.Optional(Type.String()),
  },
  { $id: 'Deed' },
)
