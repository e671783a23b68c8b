import Anthropic from '@anthropic-ai/sdk'
import { maxTokensOf } from '#core/features/judges/endpoint'
import { withoutKeywords } from '#core/lib/schema/json-schema'
import type { Failure } from '#core/model/run.schema'
import { NO_KEY, SDK_TIMEOUT, type Provider } from './provider'

/** The API takes none of these, as the SDK's `transformJSONSchema` shows. */
const BOUNDS = ['minLength', 'maxItems', 'minimum', 'maximum']

export const provider: Provider = {
  headers: (key) => ({ 'anthropic-version': '2023-06-01', ...(key ? { 'x-api-key': key } : {}) }),

  async send(endpoint, request, dialect, wire) {
    const client = new Anthropic({
      // The SDK adds the version itself.
      baseURL: endpoint.base_url.replace(/\/v1$/, ''),
      apiKey: NO_KEY,
      fetch: wire.fetch,
      maxRetries: 0,
      timeout: SDK_TIMEOUT,
      logLevel: 'off',
      openTelemetry: false,
    })
    const { content, stop_reason, model, usage } = await client.messages.create({
      model: endpoint.model,
      max_tokens: maxTokensOf(endpoint),
      system: request.system,
      messages: [{ role: 'user', content: request.user }],
      output_config: {
        format: { type: 'json_schema', schema: withoutKeywords(request.schema, ...BOUNDS) },
        // A level that the model lacks is for the server to turn down.
        effort: endpoint.reasoning_effort as Anthropic.OutputConfig['effort'],
      },
      // The SDK no longer names it, but models that take it still read it.
      ...{ temperature: dialect.temperature },
    })
    return {
      raw: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
      failure: failureOf(stop_reason),
      served_model: model,
      input_tokens: usage?.input_tokens,
      output_tokens: usage?.output_tokens,
    }
  },
}

function failureOf(reason: Anthropic.StopReason | null): Failure | undefined {
  if (reason === 'end_turn' || reason === 'stop_sequence') return undefined
  return { kind: reason === 'refusal' ? 'refused' : 'cut', detail: reason ?? undefined }
}
