import Type, { type Static } from 'typebox'
import { FileSafeId, Text } from '#core/lib/schema/parts'

const APIS = ['openai', 'anthropic', 'gemini'] as const
export type Api = (typeof APIS)[number]

export const PRESET_NAMES = [
  'openai',
  'azure',
  'anthropic',
  'gemini',
  'deepseek',
  'mistral',
  'xai',
  'ollama',
  'other',
] as const
export type PresetName = (typeof PRESET_NAMES)[number]

export const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const
export const Effort = Type.Enum(EFFORTS)
export type Effort = Static<typeof Effort>

/** Per million tokens, in whatever currency the committee pays in. */
const Price = Type.Optional(Type.Number({ minimum: 0 }))

/** How to call one model. It names where a key is found, and never holds one. */
export const Endpoint = Type.Object(
  {
    /** It gives the `api` and the address where those are left out. */
    preset: Type.Optional(Type.Enum(PRESET_NAMES)),
    api: Type.Enum(APIS),
    base_url: Text,
    model: Text,
    api_key_env: Type.Optional(Text),
    reasoning_effort: Type.Optional(Effort),
    /** Null sends none. Absent means 0, or none for a model that is told to reason. */
    temperature: Type.Optional(Type.Union([Type.Number({ minimum: 0, maximum: 2 }), Type.Null()])),
    max_tokens: Type.Optional(Type.Integer({ minimum: 1 })),
    input_price: Price,
    output_price: Price,
  },
  { $id: 'Endpoint' },
)
export type Endpoint = Static<typeof Endpoint>

/** `subjects/endpoints.yaml`. An entry's endpoint is checked when it is used. */
export const EndpointsFile = Type.Object(
  { subjects: Type.Array(Type.Object({ subject_id: FileSafeId, provider: Type.Optional(Text) })) },
  { $id: 'EndpointsFile' },
)
export type EndpointsFile = Static<typeof EndpointsFile>
