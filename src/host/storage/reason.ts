import { hostPhrases } from '#core/journal/workspace.phrases'
import { message, type Message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { traceOf } from '#core/lib/trace'
import { explained } from './disk/errors'
import { logError } from './error-log'

/** Any failure as a sentence for a person. One that nobody foresaw is also logged, with its stack. */
export function reasonOf(error: unknown): Message {
  const known = explained(error)
  if (known instanceof Refusal) return known.reason
  console.error(error)
  void logError('host', traceOf(error))
  return message(hostPhrases.unexpected, {
    detail: error instanceof Error ? error.message : String(error),
  })
}
