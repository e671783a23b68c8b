import { shallowReactive } from 'vue'
import type { Message } from '#core/lib/text/message'
import { reasonOf } from './toasts'

export interface Action<Args extends unknown[]> {
  busy: boolean
  /** Why the last run failed, to show beside the button with `ErrorNotice`. */
  error?: Message
  run(...args: Args): Promise<void>
}

/** Wraps what a button does: it cannot run twice at once, and its failure is kept as a sentence. */
export function useAction<Args extends unknown[]>(
  work: (...args: Args) => Promise<unknown>,
): Action<Args> {
  const action: Action<Args> = shallowReactive({
    busy: false,
    error: undefined,
    async run(...args: Args) {
      if (action.busy) return
      Object.assign(action, { busy: true, error: undefined })
      try {
        await work(...args)
      } catch (error) {
        action.error = reasonOf(error)
      } finally {
        action.busy = false
      }
    },
  })
  return action
}
