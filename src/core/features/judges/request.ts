import type { JsonSchema } from '#core/lib/schema/json-schema'
import { fingerprint } from '#core/lib/text/fingerprint'
import type { Endpoint } from '#core/model/endpoint.schema'
import { temperatureOf } from './endpoint'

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
  // Osmark 0.1.0 gave Claude an effort and did not make it think, so its runs are of other settings.
  const thinking = (api === 'anthropic' && !!reasoning_effort) || undefined
  return { api, model, reasoning_effort, thinking, temperature: temperatureOf(endpoint) }
}

export function textOf({ system, user, schema }: ModelRequest): string {
  return system + user + JSON.stringify(schema)
}

/** The tag holds a hash of the text, so no text can contain the tag that ends it. */
export function fenced(name: string, text: string): string {
  const tag = `${name}-${fingerprint(text).slice(0, 16)}`
  return `<${tag}>\n${text.trim()}\n</${tag}>`
}
