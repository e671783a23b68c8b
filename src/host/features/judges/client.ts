import { isPromptCut } from '#core/features/judges/budget'
import { originOf } from '#core/features/judges/endpoint'
import type { Completion } from '#core/features/judges/model-call'
import { maxTokensOf } from '#core/features/judges/reply-length'
import type { ModelRequest } from '#core/features/judges/request'
import type { Api, Endpoint } from '#core/model/endpoint.schema'
import { adaptation, dialectOf, type Dialect } from './dialect'
import { routeTo, type Network } from './network'
import type { Call, Provider } from './provider'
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

const LONGEST_UNREAD = 200_000

type ModelClient = (request: ModelRequest, maxTokens?: number) => Promise<Completion>

/** Calls one model. It never throws for a server's sake: a failure is a completion too. */
export function modelClient(
  endpoint: Endpoint,
  seconds: number,
  key?: string,
  network?: Network,
): ModelClient {
  const origin = originOf(endpoint)
  let route: ReturnType<typeof routeTo> | undefined
  let learnt = dialectOf(endpoint)

  async function send(request: ModelRequest, asked: number, dialect: Dialect): Promise<Completion> {
    const { provider } = await PROVIDERS[endpoint.api]()
    const headers = provider.headers(endpoint, key)
    const wire = new Wire(
      origin,
      headers,
      Math.ceil(seconds * 1000),
      await (route ??= routeTo(origin, network)),
    )
    const call = {
      endpoint,
      request,
      dialect,
      maxTokens: Math.min(asked, dialect.ceiling?.tokens ?? asked),
    }
    const reply = await provider.send(call, wire).catch(() => unread(wire))
    const change = adaptation(call, wire)
    if (change) return send(request, asked, { ...dialect, ...change })
    // An error may quote the whole request, so only changes that led to an answer are kept.
    if (!wire.failure) learnt = dialect
    const { waitMilliseconds } = wire
    return { ...withLimits(call, reply), temperature: dialect.temperature, waitMilliseconds }
  }

  return async (request, maxTokens = maxTokensOf(endpoint)) =>
    fitToKeep(await send(request, maxTokens, learnt), key)
}

/** A reply in a form that Osmark does not know may have been paid for, so it is kept as it came. */
function unread(wire: Wire): Completion {
  if (wire.isStream) return { raw: '', failure: wire.brokenOff() }
  if (wire.failure) return { raw: '', failure: wire.failure }
  const failure = { kind: 'garbled', detail: explanationIn(wire.body) } as const
  return { raw: wire.body.slice(0, LONGEST_UNREAD), failure }
}

/** Tells the limits of our setup from the model's own. */
function withLimits(
  { endpoint, request, dialect: { ceiling }, maxTokens }: Call,
  reply: Completion,
): Completion {
  const { failure, input_tokens: read } = reply
  if (failure?.kind === 'rejected' && /context (length|size|window)/i.test(failure.detail ?? ''))
    return {
      ...reply,
      input_tokens: 0,
      output_tokens: 0,
      failure: { ...failure, kind: 'promptCut' },
    }
  if (isPromptCut(endpoint, request, read))
    return { ...reply, isAtLimit: false, failure: { kind: 'promptCut', detail: `${read} tokens` } }
  return ceiling?.isModels && maxTokens === ceiling.tokens
    ? { ...reply, isAtLimit: undefined }
    : reply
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
