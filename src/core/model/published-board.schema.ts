import Type, { type Static } from 'typebox'
import { closed, Text } from '#core/lib/schema/parts'
import { Citation } from './release.schema'

const Both = Type.Object({ en: Type.String(), es: Type.String() })
const Figure = Type.Optional(Type.Number())

const PublishedRow = Type.Object({
  subject: Text,
  subject_version: Text,
  name: Text,
  provider: Type.Optional(Text),
  /** `classic` or `reasoning`, and the effort. */
  mode: Type.Optional(Text),
  effort: Type.Optional(Text),
  scored_by: Type.Enum(['humans', 'audited', 'panel']),
  status: Type.Enum(['Eligible', 'Pending', 'Disqualified', 'Incomplete']),
  cases: Type.Integer(),
  human_cases: Type.Integer(),
  q: Figure,
  interval: Type.Optional(Type.Object({ low: Type.Number(), high: Type.Number() })),
  /** The best and the worst rank that it may truly hold. */
  ranks: Type.Optional(Type.Array(Type.Integer())),
  tier: Type.Optional(Type.Integer()),
  pass_rate: Figure,
  brier: Figure,
  ece: Figure,
  cost: Figure,
  median_latency_s: Figure,
  /** Q by family key. */
  families: Type.Record(Type.String(), Type.Number()),
  caveats: Type.Optional(Both),
})
export type PublishedRow = Static<typeof PublishedRow>

/** A release's `leaderboard.json`: all that its page and the committee's site show. */
export const PublishedBoard = Type.Object(
  {
    format: Type.Literal(1),
    name: Both,
    families: Type.Array(Type.Object({ key: Text, name: Both })),
    teaching: Type.Array(Text),
    rows: Type.Array(PublishedRow),
    critical_fails: Type.Array(
      Type.Object({ name: Text, case_id: Text, rule: Both, evidence: Type.String() }),
    ),
    panel: Type.Optional(
      Type.Object({
        answer: Both,
        lines: Type.Array(Both),
        judges: Type.Array(Type.Object({ id: Text, model: Type.Optional(Text) })),
      }),
    ),
  },
  { $id: 'PublishedBoard' },
)
export type PublishedBoard = Static<typeof PublishedBoard>

export const NOTE_KINDS = ['corrected', 'withdrawn', 'invalidated'] as const

/** What the committee says later of a row that it published. The row itself is never changed. */
export const RowNote = Type.Object(
  {
    payload: Type.Object({
      format: Type.Literal(1),
      row_note: Type.Enum([...NOTE_KINDS]),
      release: Citation,
      subject: Text,
      subject_version: Text,
      at: Type.String({ format: 'date-time' }),
      reason: Text,
    }),
    signature: Text,
  },
  { $id: 'RowNote', ...closed },
)
export type RowNote = Static<typeof RowNote>
