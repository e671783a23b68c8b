import { isRecord } from '#core/lib/collections'
import type { Message } from '#core/lib/text/message'
import { textOfContent } from '../reply-text'
import type { OwnField } from './fields'

/** What another tool sent a model. */
export interface Sent {
  system: string
  rest: string
  /** It is one text that a chat template has wrapped, so it may hold more than the prompt. */
  isWrapped?: boolean
}

/** One call in another tool's log. */
export interface Logged {
  /** Within the log. By default, the line that it is on. */
  place?: Message
  fields: Partial<Record<OwnField, string>>
  /** Tells a case's repeats apart, in a log that does not number them. */
  repeat?: string
  sent?: Sent
  /** Why it holds no answer. */
  failure?: Message
}

/** A log may have anything in any field. */
export function at(value: unknown, path: string): unknown {
  const step = (held: unknown, name: string) =>
    typeof held === 'object' && held ? (held as Record<string, unknown>)[name] : undefined
  return path.split('.').reduce(step, value)
}

/** The first of these fields that holds text or a number. */
export function textAt(value: unknown, ...paths: string[]): string | undefined {
  const found = paths
    .map((path) => at(value, path))
    .find((part) => typeof part === 'number' || (typeof part === 'string' && part))
  return found === undefined ? undefined : String(found)
}

/** What a model's server or a tool said of a call that failed, in the first of these parts that has it. */
export function errorIn(...parts: unknown[]): string | undefined {
  return parts.map((part) => textAt(part, 'error.message', 'error')).find(Boolean)
}

export function listAt(value: unknown, path: string): unknown[] {
  const found = at(value, path)
  return Array.isArray(found) ? found : []
}

/** From a list of chat messages, or from one text. */
export function sentIn(input: unknown): Sent | undefined {
  if (typeof input === 'string') return input ? { system: '', rest: input } : undefined
  if (!Array.isArray(input) || input.length === 0 || !input.every(isRecord)) return undefined
  const isSystem = ({ role }: Record<string, unknown>) => role === 'system' || role === 'developer'
  const joined = (messages: Record<string, unknown>[]) =>
    messages.map(({ content }) => textOfContent(content)).join('\n')
  return {
    system: joined(input.filter(isSystem)),
    rest: joined(input.filter((one) => !isSystem(one))),
  }
}
