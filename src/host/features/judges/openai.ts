import OpenAI from 'openai'
import { maxTokensOf } from '#core/features/judges/endpoint'
import { withoutKeywords } from '#core/lib/schema/json-schema'
import type { Failure } from '#core/model/run.schema'
import { NO_KEY, SDK_TIMEOUT, type Provider } from './provider'

export const provider: Provider = {
  headers: (key): Record<string, string> => (key ? { authorization: `Bearer ${key}` } : {}),

  async send(endpoint, request, dialect, wire) {
    const client = new OpenAI({
      baseURL: endpoint.base_url,
      apiKey: NO_KEY,
      fetch: wire.fetch,
      maxRetries: 0,
      timeout: SDK_TIMEOUT,
      logLevel: 'off',
    })
    const schema = dialect.noBounds
      ? withoutKeywords(request.schema, 'minLength', 'maxItems')
      : request.schema
    const { choices, model, usage } = await client.chat.completions.create({
      model: endpoint.model,
      messages: [
        { role: 'system', content: request.system },
        { role: 'user', content: request.user },
      ],
      response_format: {
        type: 'json_schema',
        json_schema: { name: request.schemaName, strict: true, schema },
      },
      temperature: dialect.temperature,
      reasoning_effort: endpoint.reasoning_effort,
      [dialect.legacyMaxTokens ? 'max_tokens' : 'max_completion_tokens']: maxTokensOf(endpoint),
    })
    const [choice] = choices
    if (!choice) throw new Error('No choice')
    return {
      raw: choice.message.refusal || (choice.message.content ?? ''),
      failure: failureOf(choice),
      served_model: model,
      input_tokens: usage?.prompt_tokens,
      output_tokens: usage?.completion_tokens,
    }
  },
}

function failureOf({ message, finish_reason }: OpenAI.ChatCompletion.Choice): Failure | undefined {
  if (message.refusal || finish_reason === 'content_filter') return { kind: 'refused' }
  if (finish_reason === 'length') return { kind: 'cut' }
  // A gateway's word for a provider that broke off.
  return String(finish_reason) === 'error' ? { kind: 'serverError' } : undefined
}
