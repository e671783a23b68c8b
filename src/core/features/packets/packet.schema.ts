import Type, { type Static } from 'typebox'
import { TaskRevision, TASKS } from '#core/journal/assignment.schema'
import { Address } from '#core/journal/envelope.schema'
import { Recipients, Signers } from '#core/journal/link.schema'
import { Text, Timestamp, Version } from '#core/lib/schema/parts'
import { Member } from '#core/model/member.schema'
import { RubricPack } from '#core/model/pack.schema'
import { Answer } from '#core/model/response.schema'
import { ScoringContent } from '#core/model/scoring.schema'

/** A response to score. It is no journal record, since a record says when it was imported. */
const WorkItem = Type.Object({
  responseKey: Text,
  caseKey: Text,
  task: Type.Enum([...TASKS]),
  answer: Answer,
  /** An arbiter's sides. For work that the committee has, the ruling on it or the reference. */
  reviews: Type.Optional(Type.Array(ScoringContent)),
  /** It is their task no more, and comes for the work or the flag that they have on it. */
  withdrawn: Type.Optional(Type.Boolean()),
})
export type WorkItem = Static<typeof WorkItem>

/** What the committee alone decides. */
const Desk = Type.Object({
  pack: RubricPack,
  editions: Type.Optional(Type.Array(Type.Object({ version: Version, pack: RubricPack }))),
  /** For an author: each edition's `prompt_template.md`, by version. */
  prompts: Type.Optional(Type.Array(Type.Object({ version: Version, text: Text }))),
  roles: Member.properties.roles,
  signers: Type.Optional(Signers),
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

/** One revision of one of the member's assignments. Either end may lack it. */
const SentTask = Type.Object({
  id: Text,
  parents: Type.Array(Text),
  responseKey: Text,
  ...TaskRevision.properties,
})
export type SentTask = Static<typeof SentTask>

const some = Type.Optional(Type.Array(Text))

/** What is signed and encrypted. It holds all that the other end may lack, so a lost one needs no repair. */
export const Packet = Type.Object(
  {
    /** The envelope's, repeated under the signature. */
    address: Address,
    id: Type.Optional(Text),
    /** The packets that its writer knows to have gone before it. */
    follows: some,
    /** The recipient's latest packets that its writer has opened. */
    opened: some,
    /** Format 1 has no `id`, and numbers its packets: this one, and the last that it opened. */
    serial: Type.Optional(Type.Integer({ minimum: 1 })),
    acknowledges: Type.Optional(Type.Integer({ minimum: 0 })),
    replyTo: Type.Optional(Recipients),
    /** The date of the committee's latest work, which the member's next must follow. */
    clock: Type.Optional(Timestamp),
    /** What either end may revise. They are taken in as a set. */
    records: Type.Array(Revision),
    tasks: Type.Optional(Type.Array(SentTask)),
    desk: Type.Optional(Desk),
    /** Names the desk: this one, or the last that the member took in. */
    digest: Type.Optional(Type.String()),
    /** Which records the writer has, joined by spaces: the member's and the evidence files by id, or all by their marks. */
    holds: Type.Optional(Type.String()),
  },
  { $id: 'Packet' },
)
export type Packet = Static<typeof Packet>
