import Type from 'typebox'
import { Text } from '#core/lib/schema/parts'
import { Note } from '#core/model/benchmark.schema'
import { Judge, Subject } from '#core/model/registry.schema'
import { ResponseContent } from '#core/model/response.schema'
import { ScoringContent } from '#core/model/scoring.schema'

export const ResponseBody = Type.Object(
  { caseKey: Text, ...ResponseContent.properties },
  { $id: 'ResponseBody' },
)

export const ScoringBody = Type.Object(
  { responseKey: Text, ...ScoringContent.properties },
  { $id: 'ScoringBody' },
)

export const NoteBody = Type.Object(
  {
    /** The key of a case or a response. Absent for a note on the whole benchmark. */
    about: Type.Optional(Text),
    ...Type.Omit(Note, ['key']).properties,
  },
  { $id: 'NoteBody' },
)

/** An entry's place in its registry file. */
const position = Type.Integer()
export const SubjectBody = Type.Object({ position, entry: Subject }, { $id: 'SubjectBody' })
export const JudgeBody = Type.Object({ position, entry: Judge }, { $id: 'JudgeBody' })
export const AttachmentBody = Type.Object(
  { path: Text, text: Type.String() },
  { $id: 'AttachmentBody' },
)
