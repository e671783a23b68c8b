import { sumOf } from '#core/lib/collections'
import { encodeText } from '#core/lib/text/decode'
import type { Endpoint } from '#core/model/endpoint.schema'
import type { Attempt } from '#core/model/run.schema'
import { costOf, maxTokensOf } from './endpoint'
import { isBadReply, type Completion, type ModelCall } from './model-call'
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
    costAtLimit: costOf(endpoint, inputTokens, tasks.length * limit),
  }
}

/** The most that one call can cost: a token is at least a byte long. */
export function worstCostOf(endpoint: Endpoint, request: ModelRequest): number {
  return costOf(endpoint, encodeText(textOf(request)).length, maxTokensOf(endpoint)) ?? 0
}

/** A call that timed out, was interrupted or came back unreadable may still be billed, so it is counted. */
export function chargeFor(
  endpoint: Endpoint,
  task: ModelCall,
  reply: Completion,
): number | undefined {
  const { failure, raw, input_tokens, output_tokens } = reply
  const isLost = ['timeout', 'garbled', 'interrupted'].some((kind) => kind === failure?.kind)
  if (failure && !isBadReply(failure) && !isLost) return costOf(endpoint, 0, 0)
  return costOf(
    endpoint,
    input_tokens ?? tokensIn(textOf(task.request())),
    output_tokens ?? (isLost ? task.replyTokens : tokensIn(raw)),
  )
}

export function spentOn(attempts: Attempt[]): number {
  return sumOf(attempts, ({ cost }) => cost ?? 0)
}
