import Type, { type Static } from 'typebox'
import { FileSafeId, Text } from '#core/lib/schema/parts'

// Registry entries are open: Osmark names the fields that it uses, and keeps the rest in place.

export const Subject = Type.Object({
  subject_id: FileSafeId,
  provider: Text,
  versions: Type.Optional(
    Type.Array(
      Type.Object({
        subject_version: Text,
        sampling_policy: Type.Optional(Type.Object({ reasoning_effort: Type.Optional(Text) })),
      }),
    ),
  ),
})
export type Subject = Static<typeof Subject>

export const Judge = Type.Object({
  judge_id: FileSafeId,
  provider: Text,
  model: Type.Optional(Text),
})
export type Judge = Static<typeof Judge>

export const SubjectRegistry = Type.Object(
  { subjects: Type.Array(Subject) },
  { $id: 'SubjectRegistry' },
)
export const JudgeRegistry = Type.Object({ judges: Type.Array(Judge) }, { $id: 'JudgeRegistry' })
