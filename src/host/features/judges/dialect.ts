import { temperatureOf } from '#core/features/judges/endpoint'
import { presetOf } from '#core/features/judges/presets'
import { ceilingOf } from '#core/features/judges/reply-length'
import type { Endpoint, PresetName } from '#core/model/endpoint.schema'
import type { Call } from './provider'
import { explanationIn, type Wire } from './wire'

/** What differs between the servers behind one API. A preset starts it, and what a server turns down teaches the rest. */
export interface Dialect {
  temperature?: number
  /** How the reply's form is asked for: by its schema, as any JSON, or by the prompt alone. */
  format: 'schema' | 'json' | 'prompt'
  /** OpenAI's Responses API, in the place of its chat completions. */
  responses?: boolean
  /** The older name of `max_completion_tokens`. */
  legacyMaxTokens?: boolean
  noBounds?: boolean
  noStreamOptions?: boolean
  noStream?: boolean
  /** The longest reply that can be asked for, and whether that is the model's own limit or its server's setting. */
  ceiling?: { tokens: number; isModels: boolean }
}

const BY_PRESET: Partial<Record<PresetName, Partial<Dialect>>> = {
  deepseek: { format: 'json', legacyMaxTokens: true },
  mistral: { legacyMaxTokens: true, noStreamOptions: true },
  ollama: { legacyMaxTokens: true },
}

const RESPONSES_ONLY = /^(gpt|o\d).*-(pro|codex|deep-research)(-|$)/

export function dialectOf(endpoint: Endpoint): Dialect {
  const [preset, tokens] = [presetOf(endpoint), ceilingOf(endpoint)]
  return {
    temperature: temperatureOf(endpoint),
    format: 'schema',
    responses: ['openai', 'azure'].includes(preset) && RESPONSES_ONLY.test(endpoint.model),
    ceiling: tokens ? { tokens, isModels: true } : undefined,
    ...BY_PRESET[preset],
  }
}

/**
 * What to change in a request that was turned down. No change applies twice, so the asking ends.
 * None touches the prompt or the reasoning effort, which are what the answer is filed under.
 */
export function adaptation(call: Call, { failure, body }: Wire): Partial<Dialect> | undefined {
  const { endpoint, dialect } = call
  if (failure?.kind !== 'rejected' && failure?.kind !== 'notFound') return undefined
  if (endpoint.api === 'openai' && !dialect.responses && WANTS_RESPONSES.test(body))
    return { responses: true }
  // Gemini streams at a path of its own, which a gateway may lack.
  if (failure.kind === 'notFound')
    return endpoint.api === 'gemini' && !dialect.noStream ? { noStream: true } : undefined
  const tokens = lowerLimitIn(explanationIn(body), call.maxTokens)
  if (tokens) return { ceiling: { tokens, isModels: !/context/i.test(body) } }
  if (dialect.temperature !== undefined && /temperature/i.test(body))
    return { temperature: undefined }
  if (!dialect.legacyMaxTokens && /max_completion_tokens/.test(body))
    return { legacyMaxTokens: true }
  if (!dialect.noBounds && /minLength|maxItems/.test(body)) return { noBounds: true }
  if (dialect.format !== 'prompt' && OF_FORMAT.test(body))
    return { format: dialect.format === 'schema' ? 'json' : 'prompt' }
  if (!dialect.noStreamOptions && /stream_options/.test(body)) return { noStreamOptions: true }
  return !dialect.noStream && /\bstream(ing)?\b/i.test(body) ? { noStream: true } : undefined
}

const WANTS_RESPONSES = /v1\/responses|responses api|chatCompletion operation does not work/i
const OF_FORMAT =
  /(response|output|text|output_config)[ _.]format|json[ _](schema|object|mode)|structured output/i
/** Under this, no answer would fit. */
const LEAST_LIMIT = 1024

/** A server that finds a limit too high repeats it, and names its own. A model's name may hold a number too. */
function lowerLimitIn(said: string, asked: number) {
  const numbers = [...said.matchAll(/(?<![\w.-])\d+(?![\w-])/g)].map(Number)
  if (!numbers.includes(asked) && !/max_?(\w+_?)?tokens/i.test(said)) return undefined
  const lower = numbers.filter((number) => number >= LEAST_LIMIT && number < asked)
  return lower.length ? Math.max(...lower) : undefined
}
