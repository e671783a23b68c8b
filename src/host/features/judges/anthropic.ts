import Anthropic from '@anthropic-ai/sdk'
import type { Completion } from '#core/features/judges/model-call'
import { THINKING_BUDGETS, thinksByBudget } from '#core/features/judges/presets'
import { textOfContent } from '#core/io/reply-text'
import { withoutKeywords } from '#core/lib/schema/json-schema'
import { AT_LIMIT, SDK_OPTIONS, type Call, type Provider } from './provider'

/** The API takes none of these, as the SDK's `transformJSONSchema` shows. */
const BOUNDS = ['minLength', 'maxItems', 'minimum', 'maximum']

export const provider: Provider = {
  headers: (_, key) => ({
    'anthropic-version': '2023-06-01',
    ...(key ? { 'x-api-key': key } : {}),
  }),

  async send(call, wire) {
    const { endpoint, request, dialect } = call
    const client = new Anthropic({
      ...SDK_OPTIONS,
      // The SDK adds the version itself.
      baseURL: endpoint.base_url.replace(/\/v1$/, ''),
      fetch: wire.fetch,
      openTelemetry: false,
    })
    const { thinking, effort } = reasoningOf(call)
    const schema = withoutKeywords(request.schema, ...BOUNDS)
    const format =
      dialect.format === 'schema' ? ({ type: 'json_schema', schema } as const) : undefined
    const sent = await client.messages.create({
      model: endpoint.model,
      max_tokens: call.maxTokens,
      system: request.system,
      messages: [{ role: 'user', content: request.user }],
      thinking,
      output_config: format || effort ? { format, effort } : undefined,
      // The SDK no longer names it, but models that take it still read it.
      ...{ temperature: dialect.temperature },
      stream: !dialect.noStream,
    })
    let reply: Completion | undefined
    let stop: Anthropic.StopReason | null = null
    for await (const part of wire.partsOf<Anthropic.RawMessageStreamEvent | Anthropic.Message>(
      sent,
    )) {
      const message = 'message' in part ? part.message : 'content' in part && part
      if (message) [reply, stop] = [opening(message), message.stop_reason]
      else if (reply && part.type === 'content_block_delta' && part.delta.type === 'text_delta')
        reply.raw += part.delta.text
      else if (reply && part.type === 'message_delta')
        [reply.output_tokens, stop] = [part.usage.output_tokens, part.delta.stop_reason]
    }
    if (!reply) throw new Error('No message')
    // The count that opens a stream is not what was written.
    if (!stop) return { ...reply, output_tokens: undefined, failure: wire.brokenOff() }
    if (stop === 'end_turn' || stop === 'stop_sequence') return reply
    if (stop === 'max_tokens') return { ...reply, ...AT_LIMIT }
    return { ...reply, failure: { kind: stop === 'refusal' ? 'refused' : 'cut', detail: stop } }
  },
}

/** An effort alone does not make Claude think. */
function reasoningOf({ endpoint: { model, reasoning_effort: level } }: Call): {
  thinking?: Anthropic.ThinkingConfigParam
  effort?: Anthropic.OutputConfig['effort']
} {
  if (!level) return {}
  if (level === 'none') return { thinking: { type: 'disabled' } }
  const budget_tokens = THINKING_BUDGETS[level]
  if (budget_tokens && thinksByBudget(model))
    return { thinking: { type: 'enabled', budget_tokens } }
  // The summaries are dropped. They keep the connection busy while the model thinks.
  return {
    thinking: { type: 'adaptive', display: 'summarized' },
    effort: level as Anthropic.OutputConfig['effort'],
  }
}

function opening({ content, model, usage }: Anthropic.Message): Completion {
  const cached = (usage?.cache_read_input_tokens ?? 0) + (usage?.cache_creation_input_tokens ?? 0)
  return {
    raw: textOfContent(content),
    served_model: model,
    input_tokens: usage?.input_tokens + cached,
    output_tokens: usage?.output_tokens,
  }
}
