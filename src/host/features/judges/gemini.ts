// The web build reads no environment variable, and brings no Google Cloud credentials library.
import { FinishReason, GoogleGenAI, type ThinkingLevel } from '@google/genai/web'
import { maxTokensOf } from '#core/features/judges/endpoint'
import { withoutKeywords } from '#core/lib/schema/json-schema'
import type { Failure } from '#core/model/run.schema'
import { NO_KEY, type Provider } from './provider'

export const provider: Provider = {
  headers: (key): Record<string, string> => (key ? { 'x-goog-api-key': key } : {}),

  async send(endpoint, request, dialect, wire) {
    const [, baseUrl, apiVersion] = /^(.*?)(?:\/(v1\w*))?$/.exec(endpoint.base_url) ?? []
    const client = new GoogleGenAI({
      apiKey: NO_KEY,
      apiVersion,
      httpOptions: { baseUrl, fetch: wire.fetch },
    })
    const level = endpoint.reasoning_effort?.toUpperCase() as ThinkingLevel | undefined
    const reply = await client.models.generateContent({
      model: endpoint.model,
      contents: request.user,
      config: {
        systemInstruction: request.system,
        responseMimeType: 'application/json',
        responseJsonSchema: withoutKeywords(request.schema, 'minLength', 'maxItems'),
        maxOutputTokens: maxTokensOf(endpoint),
        temperature: dialect.temperature,
        thinkingConfig: level && { thinkingLevel: level },
      },
    })
    const [candidate] = reply.candidates ?? []
    const blocked = reply.promptFeedback?.blockReason
    if (!candidate && !blocked) throw new Error('No candidate')
    const usage = reply.usageMetadata
    const parts = candidate?.content?.parts ?? []
    return {
      raw: parts.map(({ thought, text = '' }) => (thought ? '' : text)).join(''),
      failure: blocked ? { kind: 'refused', detail: blocked } : failureOf(candidate?.finishReason),
      served_model: reply.modelVersion,
      input_tokens: usage?.promptTokenCount,
      // Thinking is billed as output, and counted apart.
      output_tokens: usage && (usage.candidatesTokenCount ?? 0) + (usage.thoughtsTokenCount ?? 0),
    }
  },
}

function failureOf(reason?: FinishReason): Failure | undefined {
  if (reason === FinishReason.STOP) return undefined
  const isCut = !reason || reason === FinishReason.MAX_TOKENS
  return { kind: isCut ? 'cut' : 'refused', detail: reason }
}
