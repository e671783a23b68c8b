import type { Completion } from '#core/features/judges/model-call'
import type { ModelRequest } from '#core/features/judges/request'
import type { Endpoint } from '#core/model/endpoint.schema'
import type { Dialect } from './dialect'
import type { Wire } from './wire'

export interface Call {
  endpoint: Endpoint
  request: ModelRequest
  dialect: Dialect
  maxTokens: number
}

export interface Provider {
  headers(endpoint: Endpoint, key?: string): Record<string, string>
  send(call: Call, wire: Wire): Promise<Completion>
}

/** Given to every SDK, so that none looks for a key of its own. The wire sends the real one. */
export const NO_KEY = 'unused'

/** The SDKs' timers must never fire before the wire's. */
export const SDK_OPTIONS = {
  apiKey: NO_KEY,
  maxRetries: 0,
  timeout: 2 ** 31 - 1,
  logLevel: 'off',
} as const

export const AT_LIMIT = { failure: { kind: 'cut' }, isAtLimit: true } as const
