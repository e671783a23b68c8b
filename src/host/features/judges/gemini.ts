// The web build reads no environment variable, and brings no Google Cloud credentials library.
import {
  FinishReason,
  GoogleGenAI,
  type GenerateContentResponse,
  type ThinkingConfig,
  type ThinkingLevel,
} from '@google/genai/web'
import type { Completion } from '#core/features/judges/model-call'
import { THINKING_BUDGETS, thinksByBudget } from '#core/features/judges/presets'
import { textOfContent } from '#core/io/reply-text'
import { withoutKeywords } from '#core/lib/schema/json-schema'
import type { Endpoint } from '#core/model/endpoint.schema'
import { AT_LIMIT, NO_KEY, type Provider } from './provider'

export const provider: Provider = {
  headers: (_, key): Record<string, string> => (key ? { 'x-goog-api-key': key } : {}),

  async send({ endpoint, request, dialect, maxTokens }, wire) {
    const [, baseUrl, apiVersion] = /^(.*?)(?:\/(v1\w*))?$/.exec(endpoint.base_url) ?? []
    const { models } = new GoogleGenAI({
      apiKey: NO_KEY,
      apiVersion,
      httpOptions: { baseUrl, fetch: wire.fetch },
    })
    const schema = withoutKeywords(request.schema, 'minLength', 'maxItems')
    const sent = await models[dialect.noStream ? 'generateContent' : 'generateContentStream']({
      model: endpoint.model,
      contents: request.user,
      config: {
        systemInstruction: request.system,
        responseMimeType: dialect.format === 'prompt' ? undefined : 'application/json',
        responseJsonSchema: dialect.format === 'schema' ? schema : undefined,
        maxOutputTokens: maxTokens,
        temperature: dialect.temperature,
        thinkingConfig: thinkingOf(endpoint),
      },
    })
    const reply: Completion = { raw: '' }
    let [finish, hasCandidate]: [FinishReason | undefined, boolean] = [undefined, false]
    for await (const part of wire.partsOf<GenerateContentResponse>(sent)) {
      const { candidates: [candidate] = [], usageMetadata: usage } = part
      reply.served_model ||= part.modelVersion
      if (usage) {
        reply.input_tokens = usage.promptTokenCount
        // Thinking is billed as output, and counted apart.
        reply.output_tokens = (usage.candidatesTokenCount ?? 0) + (usage.thoughtsTokenCount ?? 0)
      }
      const blocked = part.promptFeedback?.blockReason
      if (blocked) return { ...reply, failure: { kind: 'refused', detail: blocked } }
      hasCandidate ||= !!candidate
      reply.raw += textOfContent(candidate?.content?.parts)
      finish = candidate?.finishReason ?? finish
    }
    if (!hasCandidate) throw new Error('No candidate')
    if (finish === FinishReason.STOP) return reply
    if (finish === FinishReason.MAX_TOKENS) return { ...reply, ...AT_LIMIT }
    return { ...reply, failure: finish ? { kind: 'refused', detail: finish } : wire.brokenOff() }
  },
}

/** The thoughts are dropped. They keep the connection busy while the model thinks. */
function thinkingOf({ model, reasoning_effort: level }: Endpoint): ThinkingConfig | undefined {
  if (!level)
    return /gemini-(2\.5|[3-9])(?!.*-lite)/.test(model) ? { includeThoughts: true } : undefined
  const includeThoughts = level !== 'none'
  return thinksByBudget(model)
    ? { includeThoughts, thinkingBudget: THINKING_BUDGETS[level] }
    : { includeThoughts, thinkingLevel: level.toUpperCase() as ThinkingLevel }
}
