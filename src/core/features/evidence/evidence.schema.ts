import Type, { type Static } from 'typebox'
import { Text } from '#core/lib/schema/parts'
import { LogFormat, LogView } from '#core/model/log-settings.schema'

const EVIDENCE_TYPES = ['log', 'pdf', 'png', 'jpeg', 'webp'] as const
export type EvidenceType = (typeof EVIDENCE_TYPES)[number]

/** A file that backs a case, as its author had it, real names and all. */
export const Evidence = Type.Object(
  {
    caseKey: Text,
    /** The key of its bytes, which a case's copy in another edition shares. */
    file: Text,
    name: Text,
    type: Type.Enum([...EVIDENCE_TYPES]),
    /** As it is stored. */
    bytes: Type.Integer({ minimum: 0 }),
    view: Type.Optional(LogView),
  },
  { $id: 'Evidence' },
)
export type Evidence = Static<typeof Evidence>

/** `data` is the file, gzipped and in base64. */
export const EvidenceFile = Type.Object({ data: Text }, { $id: 'EvidenceFile' })

/** How one plant writes its log, known by the ids of its columns. */
export const LogLayout = Type.Object(
  { columns: Type.Array(Type.String()), format: LogFormat },
  { $id: 'LogLayout' },
)
export type LogLayout = Static<typeof LogLayout>
