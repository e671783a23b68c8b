import Type, { type Static } from 'typebox'
import { closed, Text, Version } from '#core/lib/schema/parts'

export const Sha256 = Type.String({ pattern: '^[0-9a-f]{64}$' })

export const CHECK_ITEMS = [
  'approved',
  'golds',
  'identifiers',
  'calculations',
  'doubleScored',
  'disagreements',
  'flags',
  'stale',
  'judgeReport',
  'panelValidated',
  'version',
] as const
export type CheckItem = (typeof CHECK_ITEMS)[number]

export const Waiver = Type.Object({ item: Text, count: Type.Integer(), reason: Text })
export type Waiver = Static<typeof Waiver>

export const Citation = Type.Object({ release: Text, payload_sha256: Sha256 })
export type Citation = Static<typeof Citation>

const Result = Type.Object({
  subject: Text,
  subject_version: Text,
  status: Text,
  /** Absent in a release of Osmark 0.1.0, where `scored_by` speaks for every row. */
  scored_by: Type.Optional(Type.Enum(['humans', 'audited', 'panel'])),
  cases: Type.Integer(),
  q: Type.Number(),
  /** The 95% interval of Q over cases. */
  interval: Type.Optional(Type.Object({ low: Type.Number(), high: Type.Number(), method: Text })),
})
export type Result = Static<typeof Result>

const ScoredBy = Type.Union([
  Type.Object({ kind: Type.Literal('humans') }),
  Type.Object({
    kind: Type.Literal('panel'),
    judges: Type.Array(Text),
    validated: Type.Boolean(),
    plan_sha256: Type.Optional(Sha256),
  }),
])
export type ScoredBy = Static<typeof ScoredBy>

/** All that is signed, but for the list of files. */
export const Statement = Type.Object({
  format: Type.Literal(1),
  /** The name of its folder: `v1.0`, `v1.0.1` or `v1.0-results-2026-09-30`. */
  release: Text,
  benchmark_version: Version,
  /** Only a snapshot of results has it. */
  snapshot: Type.Optional(
    Type.Object({ date: Type.String({ format: 'date' }), edition: Citation }),
  ),
  previous: Type.Optional(Citation),
  /** It was signed with a test key, and proves nothing. */
  test: Type.Boolean(),
  licence: Text,
  canary: Text,
  /** `sha256` names the part of the pack that decides scores. */
  rubric: Type.Object({ id: Text, version: Type.Integer(), sha256: Sha256 }),
  /** The `promptHash` of what the models were asked, where that is known. */
  prompt: Type.Optional(Text),
  /** The id of the key whose secret salts the golds' hashes. */
  salted_by: Type.Optional(Text),
  cases: Type.Array(
    Type.Object({ id: Text, text_sha256: Sha256, gold_sha256: Type.Optional(Sha256) }),
  ),
  scored_by: ScoredBy,
  simulated: Type.Optional(Type.Boolean()),
  results: Type.Array(Result),
  waivers: Type.Array(Waiver),
})
export type Statement = Static<typeof Statement>

const Payload = Type.Object({
  ...Statement.properties,
  files: Type.Array(Type.Object({ path: Text, sha256: Sha256 })),
})

/** `release.json`. It is closed, since a field beside the payload would be signed by nobody. */
export const ReleaseFile = Type.Object(
  { payload: Payload, payload_sha256: Sha256, signatures: Type.Array(Type.String()) },
  { $id: 'ReleaseFile', ...closed },
)
export type ReleaseFile = Static<typeof ReleaseFile>

/** One gold with its salt: what shows that it is the one a release was frozen with. */
export const GoldProof = Type.Object(
  { format: Type.Literal(1), case_id: Text, salt: Sha256, gold: Type.Unknown() },
  { $id: 'GoldProof' },
)
export type GoldProof = Static<typeof GoldProof>
