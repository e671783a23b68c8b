import type { Completion } from '#core/features/judges/model-call'
import type { ModelRequest } from '#core/features/judges/request'
import type { Endpoint } from '#core/model/endpoint.schema'
import type { Wire } from './wire'

/** What differs between the servers behind one API. It is learnt from what they turn down. */
export interface Dialect {
  temperature?: number
  /** The older name of `max_completion_tokens`. */
  legacyMaxTokens?: boolean
  noBounds?: boolean
}

export interface Provider {
  headers(key?: string): Record<string, string>
  send(endpoint: Endpoint, request: ModelRequest, dialect: Dialect, wire: Wire): Promise<Completion>
}

/** Given to every SDK, so that none looks for a key of its own. The wire sends the real one. */
export const NO_KEY = 'unused'

/** The SDKs' timers must never fire before the wire's. */
export const SDK_TIMEOUT = 2 ** 31 - 1
