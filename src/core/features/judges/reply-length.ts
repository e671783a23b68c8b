import type { Effort, Endpoint } from '#core/model/endpoint.schema'
import type { Attempt } from '#core/model/run.schema'
import { presetOf, thinksByBudget } from './presets'

/** Reasoning counts against the limit, so each is far above the length of any answer. */
const USUAL = 16_000
const BY_EFFORT: Partial<Record<Effort, number>> = {
  medium: 32_000,
  high: 64_000,
  xhigh: 128_000,
  max: 128_000,
}
/** Osmark asks for no more than this unless the entry does. */
export const MOST_TOKENS = 128_000
const GROWTH = 4

/** The most that a model can write, where its provider's preset knows. */
export function ceilingOf(endpoint: Endpoint): number | undefined {
  const preset = presetOf(endpoint)
  if (preset === 'gemini') return 65_536
  return preset === 'anthropic' && thinksByBudget(endpoint.model) ? 64_000 : undefined
}

/** Each of a call's `earlier` replies that was cut gives the next more room, unless the entry sets a limit. */
export function maxTokensOf(endpoint: Endpoint, earlier: Attempt[] = []): number {
  const cuts = earlier.filter(
    ({ failure }) => failure?.kind === 'cut' || failure?.kind === 'ourLimit',
  )
  const first = BY_EFFORT[endpoint.reasoning_effort ?? 'none'] ?? USUAL
  return (
    endpoint.max_tokens ??
    Math.min(first * GROWTH ** cuts.length, ceilingOf(endpoint) ?? MOST_TOKENS)
  )
}
