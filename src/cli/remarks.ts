import type { Message } from '#core/lib/text/message'
import { report } from './terminal'

const MOST_IDS = 8

export function warn(...messages: Message[]): void {
  report(messages.map((message) => ({ severity: 'warning', message })))
}

/** The first few, so that a message stays on a line or two. */
export function someOf(ids: string[]): string {
  return [...ids.slice(0, MOST_IDS), ...(ids.length > MOST_IDS ? ['…'] : [])].join(', ')
}
