import { sumOf } from '#core/lib/collections'
import { encodeText } from '#core/lib/text/decode'
import type { Endpoint } from '#core/model/endpoint.schema'
import type { Attempt } from '#core/model/run.schema'
import { costOf } from './endpoint'
import { isBadReply, isOfSetup, type Completion, type ModelCall } from './model-call'
import { presetOf } from './presets'
import { maxTokensOf, MOST_TOKENS } from './reply-length'
import { textOf, type ModelRequest } from './request'

/** A rule of thumb for technical Spanish. Each provider counts in its own way. */
const CHARACTERS_PER_TOKEN = 3

export const tokensIn = (text: string): number => Math.ceil(text.length / CHARACTERS_PER_TOKEN)

export interface Estimate {
  calls: number
  inputTokens: number
  outputTokens: number
  /** With no retry and no hidden reasoning. Absent without prices. */
  cost?: number
  /** If every reply ran to the token limit, still with no retry. */
  costAtLimit?: number
}

export function estimateOf(
  endpoint: Endpoint,
  tasks: ModelCall[],
  inputTokens = sumOf(tasks, (task) => tokensIn(textOf(task.request()))),
): Estimate {
  const limit = maxTokensOf(endpoint)
  const outputTokens = sumOf(tasks, (task) => Math.min(limit, task.replyTokens))
  return {
    calls: tasks.length,
    inputTokens,
    outputTokens,
    cost: costOf(endpoint, inputTokens, outputTokens),
    costAtLimit: costOf(endpoint, inputTokens, tasks.length * mostWritten(endpoint)),
  }
}

/** xAI's reasoning does not count against the limit that it is sent. */
function mostWritten(endpoint: Endpoint) {
  return maxTokensOf(endpoint) + (presetOf(endpoint) === 'xai' ? MOST_TOKENS : 0)
}

/** The most that one call can cost: a token is at least a byte long. */
export function worstCostOf(endpoint: Endpoint, request: ModelRequest): number {
  return costOf(endpoint, encodeText(textOf(request)).length, mostWritten(endpoint)) ?? 0
}

/** A call that timed out, was interrupted or came back unreadable may still be billed, so it is counted. */
export function chargeFor(
  endpoint: Endpoint,
  task: ModelCall,
  reply: Completion,
): number | undefined {
  const { failure, raw, input_tokens, output_tokens } = reply
  const isLost = ['timeout', 'garbled', 'interrupted', 'dropped'].some(
    (kind) => kind === failure?.kind,
  )
  if (failure && !isBadReply(failure) && !isOfSetup(failure) && !isLost)
    return costOf(endpoint, 0, 0)
  return costOf(
    endpoint,
    input_tokens ?? tokensIn(textOf(task.request())),
    output_tokens ?? (isLost ? task.replyTokens : tokensIn(raw)),
  )
}

/** No tokenizer packs prose so tightly, and few reach the second figure. */
const MOST_CHARACTERS_PER_TOKEN = { sure: 6, likely: 4.5 }
/** No server's context is so small. Such a count is a placeholder. */
const LEAST_CONTEXT = 256

/**
 * Whether a server read only part of a prompt. Ollama drops its start without a word, and then counts
 * what is left: the size of its context, or half of it and two.
 */
export function isPromptCut(endpoint: Endpoint, { system, user }: ModelRequest, read = 0): boolean {
  const isLocalKind = ['ollama', 'other'].includes(presetOf(endpoint))
  const fillsContext =
    isLocalKind && [read, read - 2].some((count) => Number.isInteger(Math.log2(count)))
  const most = MOST_CHARACTERS_PER_TOKEN[fillsContext ? 'likely' : 'sure']
  // Indentation and a table's padding take next to no tokens.
  return read >= LEAST_CONTEXT && (system + user).replace(/([\s-])\1+/g, '$1').length > read * most
}

export function spentOn(attempts: Attempt[]): number {
  return sumOf(attempts, ({ cost }) => cost ?? 0)
}
