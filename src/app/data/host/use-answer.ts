import { shallowReactive, watch } from 'vue'
import type { Message } from '#core/lib/text/message'
import { reasonOf } from '#app/ui/toasts'
import { connection } from './client'

export interface Answer<Value> {
  value?: Value
  /** To show with `ErrorNotice`. */
  error?: Message
  /** What it holds answers an earlier question. */
  waiting: boolean
}

/**
 * The Host's answer to a question, asked again whenever the question or the journal changes. A
 * slower, older answer is dropped, and an undefined question is not asked.
 */
export function useAnswer<Question, Value>(
  question: () => Question | undefined,
  ask: (question: Question) => Promise<Value>,
): Answer<Value> {
  const answer = shallowReactive<Answer<Value>>({
    value: undefined,
    error: undefined,
    waiting: true,
  })
  watch(
    () => JSON.stringify([question(), connection.revision]),
    async (_now, _before, onCleanup) => {
      let isCurrent = true
      onCleanup(() => (isCurrent = false))
      const asked = question()
      answer.waiting = true
      const outcome = await Promise.resolve(asked === undefined ? undefined : ask(asked)).then(
        (value) => ({ value, error: undefined }),
        (error: unknown) => ({ value: undefined, error: reasonOf(error) }),
      )
      if (isCurrent) Object.assign(answer, outcome, { waiting: false })
    },
    { immediate: true },
  )
  return answer
}

/** The same, for a question that never changes. */
export function useLatest<Value>(ask: () => Promise<Value>): Answer<Value> {
  return useAnswer(() => true, ask)
}
