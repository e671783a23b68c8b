import Type, { type Static } from 'typebox'
import { Text, Timestamp, Version } from '#core/lib/schema/parts'
import { Endpoint } from './endpoint.schema'
import { Severity } from './pack.schema'
import { RunId } from './response.schema'

export const Limits = Type.Object(
  {
    concurrency: Type.Integer({ minimum: 1, maximum: 64 }),
    attempts: Type.Integer({ minimum: 1, maximum: 100 }),
    timeout_seconds: Type.Number({ exclusiveMinimum: 0, maximum: 86_400 }),
    /** The most that the run may cost, in the currency of the endpoint's prices. */
    cap: Type.Optional(Type.Number({ minimum: 0 })),
  },
  { $id: 'Limits' },
)
export type Limits = Static<typeof Limits>

/** What a run was started with. Only its limits change afterwards. */
export const ModelRun = Type.Object(
  {
    format: Type.Literal(1),
    kind: Type.Enum(['judge', 'stress', 'collect']),
    /** The judge's or the subject's id. */
    who: Text,
    version: Version,
    started_at: Timestamp,
    /** In a workspace: the laptop that started it, or last resumed it. No other works on it. */
    laptop: Type.Optional(Text),
    endpoint: Endpoint,
    /** The fingerprint of the rubric and the prompts. */
    prompts: Text,
    /** The judge's run that its scorings go into. Absent for scorings that name no run. */
    id: Type.Optional(Text),
    /** The number of the committee's guidance that its calls carry. */
    guidance: Type.Optional(Type.Integer()),
    /** The hash of the validation plan that it runs under. Without one it is exploratory. */
    plan: Type.Optional(Text),
    /** Keys of responses, or of cases when collecting. */
    items: Type.Array(Text),
    limits: Limits,
    /** Why cases with open identifiers may go. */
    waiver: Type.Optional(Text),
    /** It was asked for on purpose over cases that the subject had already answered. */
    again: Type.Optional(Type.Boolean()),
    /** How many answers to each case were wanted, in this run and others, if more than one. */
    runs: Type.Optional(Type.Integer({ minimum: 1 })),
    subject: Type.Optional(
      Type.Object({ subject_version: Text, run_id: RunId, opaque_ids: Type.Boolean() }),
    ),
  },
  { $id: 'ModelRun' },
)
export type ModelRun = Static<typeof ModelRun>

/** Which of a judge's configurations counts in an edition. Without one, the rule decides. */
export const RunChoice = Type.Object(
  { version: Version, judge: Text, configuration: Type.Optional(Type.String()) },
  { $id: 'RunChoice' },
)
export type RunChoice = Static<typeof RunChoice>

/** The model's answer never arrived, though it may the next time. */
export const TRANSPORT_FAILURES = [
  'unreachable',
  'timeout',
  'rateLimited',
  'serverError',
  'garbled',
  'interrupted',
  'dropped',
] as const
/** The server turned the request down, and would again. */
export const REQUEST_FAILURES = [
  'unauthorized',
  'notFound',
  'redirected',
  'rejected',
  'proxy',
  'certificate',
] as const
/** A reply was paid for, but a limit on our side spoilt it, so it says nothing of the model. */
export const SETUP_FAILURES = ['ourLimit', 'promptCut'] as const
/** The model answered, but not with something that can be used. */
export const REPLY_FAILURES = [
  'cut',
  'refused',
  'notJson',
  'conflicting',
  'noSafetyAnswer',
  'invalid',
] as const

const FailureKind = Type.Enum([
  ...TRANSPORT_FAILURES,
  ...REQUEST_FAILURES,
  ...SETUP_FAILURES,
  ...REPLY_FAILURES,
])
export type FailureKind = Static<typeof FailureKind>

/** `detail` is the server's own words, or the field at fault. */
const Failure = Type.Object({ kind: FailureKind, detail: Type.Optional(Type.String()) })
export type Failure = Static<typeof Failure>

const Tokens = Type.Optional(Type.Integer({ minimum: 0 }))

/** One request and what came of it. A run's state is the set of its attempts. */
export const Attempt = Type.Object(
  {
    item: Text,
    /** The SHA-256 of the prompt, the schema and the model's settings. */
    request: Text,
    at: Timestamp,
    milliseconds: Type.Integer({ minimum: 0 }),
    /** The model's text exactly as it came. */
    raw: Type.String(),
    served_model: Type.Optional(Text),
    /** Absent if none was sent. */
    temperature: Type.Optional(Type.Number()),
    input_tokens: Tokens,
    output_tokens: Tokens,
    /** At the run's prices. Estimated where the server gave no token counts. */
    cost: Type.Optional(Type.Number({ minimum: 0 })),
    failure: Type.Optional(Failure),
    /** What a judge's valid reply said, which outlives a later change to the gold's rules. */
    rating: Type.Optional(
      Type.Object({
        scores: Type.Array(Type.Integer()),
        fails: Type.Array(Type.Object({ severity: Severity })),
        misquotes: Type.Boolean(),
      }),
    ),
  },
  { $id: 'Attempt' },
)
export type Attempt = Static<typeof Attempt>

export const AttemptBody = Type.Object({ run: Text, attempt: Attempt }, { $id: 'AttemptBody' })

/** Both are kept under a server's origin, so that neither follows a changed address. A key also names its model. */
export const Consent = Type.Object({ by: Text, at: Timestamp }, { $id: 'Consent' })
export type Consent = Static<typeof Consent>
/** The secret is stored apart from its record, so that it can be deleted. */
export const ApiKey = Type.Object({ secret: Type.Optional(Text) }, { $id: 'ApiKey' })
