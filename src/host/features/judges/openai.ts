import OpenAI from 'openai'
import type { Completion } from '#core/features/judges/model-call'
import { presetOf } from '#core/features/judges/presets'
import { textOfContent } from '#core/io/reply-text'
import { withoutKeywords } from '#core/lib/schema/json-schema'
import { AT_LIMIT, SDK_OPTIONS, type Call, type Provider } from './provider'
import type { Wire } from './wire'

export const provider: Provider = {
  headers(endpoint, key): Record<string, string> {
    if (!key) return {}
    return presetOf(endpoint) === 'azure' ? { 'api-key': key } : { authorization: `Bearer ${key}` }
  },

  send(call, wire) {
    const client = new OpenAI({
      ...SDK_OPTIONS,
      baseURL: call.endpoint.base_url,
      fetch: wire.fetch,
    })
    return (call.dialect.responses ? respond : chat)(client, call, wire)
  },
}

const messagesOf = ({ request }: Call) => [
  { role: 'system' as const, content: request.system },
  { role: 'user' as const, content: request.user },
]

function schemaOf({ request: { schemaName: name, schema }, dialect }: Call) {
  return {
    name,
    strict: true,
    schema: dialect.noBounds ? withoutKeywords(schema, 'minLength', 'maxItems') : schema,
  }
}

/** DeepSeek switches thinking with a field of its own, and has no level for off. */
function effortOf({ endpoint }: Call) {
  const { reasoning_effort } = endpoint
  if (!reasoning_effort || presetOf(endpoint) !== 'deepseek') return { reasoning_effort }
  return reasoning_effort === 'none'
    ? { thinking: { type: 'disabled' } }
    : { thinking: { type: 'enabled' }, reasoning_effort }
}

async function chat(client: OpenAI, call: Call, wire: Wire): Promise<Completion> {
  const { endpoint, dialect } = call
  const formats = {
    schema: { type: 'json_schema', json_schema: schemaOf(call) },
    json: { type: 'json_object' },
    prompt: undefined,
  } as const
  const sent = await client.chat.completions.create({
    model: endpoint.model,
    messages: messagesOf(call),
    response_format: formats[dialect.format],
    temperature: dialect.temperature,
    ...effortOf(call),
    [dialect.legacyMaxTokens ? 'max_tokens' : 'max_completion_tokens']: call.maxTokens,
    stream: !dialect.noStream,
    stream_options:
      dialect.noStream || dialect.noStreamOptions ? undefined : { include_usage: true },
  })
  const reply: Completion = { raw: '' }
  let [refusal, finish, hasChoice] = ['', '', false]
  for await (const { choices, model, usage } of wire.partsOf<
    OpenAI.ChatCompletionChunk | OpenAI.ChatCompletion
  >(sent)) {
    reply.served_model ||= model
    if (usage) Object.assign(reply, tokensOf(usage))
    const choice = choices?.[0]
    if (!choice) continue
    hasChoice = true
    const said = 'message' in choice ? choice.message : choice.delta
    reply.raw += textOfContent(said?.content)
    refusal += said?.refusal ?? ''
    finish = choice.finish_reason || finish
  }
  if (!hasChoice) throw new Error('No choice')
  if (refusal || finish === 'content_filter')
    return { ...reply, raw: refusal || reply.raw, failure: { kind: 'refused' } }
  if (finish === 'length') return { ...reply, ...AT_LIMIT }
  // Mistral's word for the model's own limit.
  if (finish === 'model_length') return { ...reply, failure: { kind: 'cut', detail: finish } }
  // A gateway's word and DeepSeek's for a server that broke off.
  const isBroken = ['error', 'insufficient_system_resource'].includes(finish)
  const isEnded = finish || !wire.isStream || wire.body.trimEnd().endsWith('[DONE]')
  return isEnded && !isBroken ? reply : { ...reply, failure: wire.brokenOff() }
}

/** xAI leaves reasoning out of `completion_tokens`, and bills it all the same. */
function tokensOf({
  prompt_tokens,
  completion_tokens,
  total_tokens,
  completion_tokens_details,
}: OpenAI.CompletionUsage) {
  const reasoning = completion_tokens_details?.reasoning_tokens ?? 0
  const apart = reasoning > completion_tokens ? completion_tokens + reasoning : 0
  return {
    input_tokens: prompt_tokens,
    output_tokens: Math.max(completion_tokens, total_tokens - prompt_tokens || 0, apart),
  }
}

async function respond(client: OpenAI, call: Call, wire: Wire): Promise<Completion> {
  const { endpoint, dialect } = call
  const formats = {
    schema: { format: { type: 'json_schema', ...schemaOf(call) } },
    json: { format: { type: 'json_object' } },
    prompt: undefined,
  } as const
  const sent = await client.responses.create({
    model: endpoint.model,
    input: messagesOf(call),
    text: formats[dialect.format],
    temperature: dialect.temperature,
    reasoning: endpoint.reasoning_effort && { effort: endpoint.reasoning_effort },
    max_output_tokens: call.maxTokens,
    // Unlike a chat completion, a response is kept on the server by default, gold and all.
    store: false,
    stream: !dialect.noStream,
  })
  let last: OpenAI.Responses.Response | undefined
  for await (const part of wire.partsOf<
    OpenAI.Responses.ResponseStreamEvent | OpenAI.Responses.Response
  >(sent))
    last = 'response' in part ? part.response : 'object' in part ? part : last
  if (!last) throw new Error('No response')
  const { output, status, incomplete_details, error, model, usage } = last
  const parts = output.flatMap((item) => (item.type === 'message' ? item.content : []))
  const refusal = parts.find((part) => part.type === 'refusal')?.refusal
  const reply = {
    raw: refusal ?? textOfContent(parts),
    served_model: model,
    input_tokens: usage?.input_tokens,
    output_tokens: usage?.output_tokens,
  }
  if (refusal || incomplete_details?.reason === 'content_filter')
    return { ...reply, failure: { kind: 'refused' } }
  if (status === 'incomplete') return { ...reply, ...AT_LIMIT }
  return status === 'completed' ? reply : { ...reply, failure: wire.brokenOff(error?.code) }
}
