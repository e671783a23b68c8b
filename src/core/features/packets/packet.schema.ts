import Type, { type Static } from 'typebox'
import { TASKS } from '#core/journal/assignment.schema'
import { Address, RemoteRoles } from '#core/journal/envelope.schema'
import { Text, Timestamp, Version } from '#core/lib/schema/parts'
import { RubricPack } from '#core/model/pack.schema'
import { Answer } from '#core/model/response.schema'
import { ScoringContent } from '#core/model/scoring.schema'

/** A response to score. It is no journal record, since a record says when it was imported. */
const WorkItem = Type.Object({
  responseKey: Text,
  caseKey: Text,
  task: Type.Enum([...TASKS]),
  answer: Answer,
  /** For an arbiter only. */
  reviews: Type.Optional(Type.Array(ScoringContent)),
})
export type WorkItem = Static<typeof WorkItem>

/** What the committee alone decides. The newest replaces all earlier ones. */
const Desk = Type.Object({
  pack: RubricPack,
  editions: Type.Optional(Type.Array(Type.Object({ version: Version, pack: RubricPack }))),
  /** For an author: each edition's `prompt_template.md`, by version. */
  prompts: Type.Optional(Type.Array(Type.Object({ version: Version, text: Text }))),
  roles: RemoteRoles,
  families: Type.Optional(Type.Array(Type.String())),
  work: Type.Array(WorkItem),
})
export type Desk = Static<typeof Desk>

/** Its body is checked against its kind's schema when it is taken in. */
const Revision = Type.Object({
  id: Text,
  kind: Text,
  key: Text,
  parents: Type.Array(Text),
  author: Text,
  at: Timestamp,
  version: Type.Optional(Type.Integer({ minimum: 1 })),
  body: Type.Unknown(),
})

/** What is signed and encrypted. Each packet holds all, so a lost one needs no repair. */
export const Packet = Type.Object(
  {
    /** The envelope's, repeated under the signature. */
    address: Address,
    serial: Type.Integer({ minimum: 1 }),
    /** The serial of the newest packet that the sender has taken in from the recipient, or 0. */
    acknowledges: Type.Integer({ minimum: 0 }),
    /** What either end may revise. They are taken in as a set. */
    records: Type.Array(Revision),
    desk: Type.Optional(Desk),
  },
  { $id: 'Packet' },
)
export type Packet = Static<typeof Packet>
