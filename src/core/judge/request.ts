import { fingerprint } from '#core/text/fingerprint'
import { temperatureOf } from './endpoint'
import type { Endpoint } from './endpoint.schema'

export type JsonSchema = Record<string, unknown>

/** All that one call says to a model, whoever makes that model. */
export interface ModelRequest {
  system: string
  user: string
  schemaName: string
  schema: JsonSchema
}

export function requestHash(endpoint: Endpoint, request: ModelRequest): string {
  return fingerprint({ ...request, ...settingsOf(endpoint) })
}

/** What makes one model's answers comparable with each other. */
export function settingsOf(endpoint: Endpoint): object {
  const { api, model, reasoning_effort } = endpoint
  return { api, model, reasoning_effort, temperature: temperatureOf(endpoint) }
}

export function textOf({ system, user, schema }: ModelRequest): string {
  return system + user + JSON.stringify(schema)
}

/** The tag holds a hash of the text, so no text can contain the tag that ends it. */
export function fenced(name: string, text: string): string {
  const tag = `${name}-${fingerprint(text).slice(0, 16)}`
  return `<${tag}>\n${text.trim()}\n</${tag}>`
}

/** Closed, with every field required: the one form that all three providers enforce. */
export function objectSchema(properties: Record<string, JsonSchema>): JsonSchema {
  return {
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  }
}

export const TEXT_SCHEMA = { type: 'string', minLength: 1 }

/** At temperature 0 a weak model can repeat an item until its tokens run out. No real answer has this many. */
const MOST_ITEMS = 30

export function listSchema(items: JsonSchema): JsonSchema {
  return { type: 'array', items, minItems: 1, maxItems: MOST_ITEMS }
}

export function withoutKeywords(schema: JsonSchema, ...bounds: string[]): JsonSchema {
  const kept = (name: string, value: unknown) =>
    typeof value === 'number' && bounds.includes(name) ? undefined : value
  return JSON.parse(JSON.stringify(schema, kept)) as JsonSchema
}
