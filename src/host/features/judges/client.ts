import { originOf, temperatureOf } from '#core/features/judges/endpoint'
import type { Completion } from '#core/features/judges/model-call'
import type { ModelRequest } from '#core/features/judges/request'
import type { Api, Endpoint } from '#core/model/endpoint.schema'
import type { Dialect, Provider } from './provider'
import { explanationIn, Wire } from './wire'

/** Each SDK is loaded only when a model of its maker is called. */
const PROVIDERS: Record<Api, () => Promise<{ provider: Provider }>> = {
  openai: () => import('./openai'),
  anthropic: () => import('./anthropic'),
  gemini: () => import('./gemini'),
}

const LONGEST_DETAIL = 400
/** A placeholder such as `x` or `none` is no secret, and hiding it would garble a reply. */
const SHORTEST_KEY = 8

type ModelClient = (request: ModelRequest) => Promise<Completion>

/** Calls one model. It never throws for a server's sake: a failure is a completion too. */
export function modelClient(endpoint: Endpoint, seconds: number, key?: string): ModelClient {
  let learnt: Dialect = { temperature: temperatureOf(endpoint) }

  async function send(request: ModelRequest, dialect: Dialect): Promise<Completion> {
    const { provider } = await PROVIDERS[endpoint.api]()
    const wire = new Wire(originOf(endpoint), provider.headers(key), Math.ceil(seconds * 1000))
    const reply = await provider
      .send(endpoint, request, dialect, wire)
      .catch((): Completion => ({ raw: '', failure: wire.failure ?? garbled(wire) }))
    const change = reply.failure?.kind === 'rejected' && adaptation(dialect, wire.body)
    if (!change) {
      const { waitMilliseconds } = wire
      return { ...reply, temperature: dialect.temperature, waitMilliseconds }
    }
    learnt = { ...learnt, ...change }
    return send(request, { ...dialect, ...change })
  }

  return async (request) => fitToKeep(await send(request, learnt), key)
}

function garbled({ body }: Wire) {
  return { kind: 'garbled', detail: explanationIn(body) } as const
}

/** Each change applies once, so a request is sent again three times at the most. */
function adaptation(dialect: Dialect, complaint: string): Dialect | undefined {
  if (dialect.temperature !== undefined && /temperature/i.test(complaint))
    return { temperature: undefined }
  if (!dialect.legacyMaxTokens && /max_completion_tokens/.test(complaint))
    return { legacyMaxTokens: true }
  if (!dialect.noBounds && /minLength|maxItems/.test(complaint)) return { noBounds: true }
  return undefined
}

/** Servers echo keys in their errors, and a "compatible" one may put anything in any field. */
function fitToKeep(reply: Completion, key = ''): Completion {
  const text = (value: unknown) => {
    if (typeof value !== 'string') return ''
    return key.length < SHORTEST_KEY ? value : value.replaceAll(key, '[key]')
  }
  const count = (value?: number) =>
    Number.isInteger(value) && Number(value) >= 0 ? value : undefined
  const { failure } = reply
  return {
    ...reply,
    raw: text(reply.raw),
    served_model: text(reply.served_model) || undefined,
    input_tokens: count(reply.input_tokens),
    output_tokens: count(reply.output_tokens),
    failure: failure && {
      kind: failure.kind,
      detail: text(failure.detail).slice(0, LONGEST_DETAIL) || undefined,
    },
  }
}
