import { markRaw, shallowReactive, watch } from 'vue'
import { hostPhrases } from '#core/journal/workspace.phrases'
import type { Message } from '#core/lib/text/message'
import { reasonOf } from '#app/ui/toasts'
import { defineMemberStore } from '../member-store'
import { connection } from './client'

export interface Answer<Value> {
  value?: Value
  /** To show with `ErrorNotice`. */
  error?: Message
  /** A newer answer is on its way, and what it holds may answer an earlier question. */
  waiting: boolean
  /** Asks again, after a change that the journal does not tell of. It never fails. */
  refresh(): Promise<void>
  /** Shows a change ahead of the Host, and drops the answers that were asked for before it. */
  amend(value: Value): void
}

interface Asking {
  /** What makes it ask again, in place of the journal. */
  follows?: () => unknown
  /** A name under which the answer is kept, to show at once on this member's next visit. */
  keep?: string
  /** A kept answer is used, and not asked for again, only while what it follows is unchanged. */
  costly?: boolean
}

/** Asked again only when the question changes. */
export const ONCE: Asking = { follows: () => undefined }

const useKept = defineMemberStore('answers', () => ({
  answers: markRaw(new Map<string, { asked?: string; moment: unknown; value: unknown }>()),
}))

/**
 * The answer of the Host, or of a worker, asked again whenever the question or the journal changes.
 * An undefined question is not asked, and only the member who was there at first is answered.
 */
export function useAnswer<Question, Value>(
  question: () => Question | undefined,
  ask: (question: Question) => Promise<Value>,
  { follows = () => connection.revision, keep, costly }: Asking = {},
): Answer<Value> {
  const { seat } = connection
  const { answers } = useKept()
  const wording = (): string | undefined => JSON.stringify(question())
  const stored = keep ? answers.get(keep) : undefined
  const isKept = stored?.asked === wording() && (!costly || stored?.moment === follows())
  const kept = isKept ? stored : undefined
  let answered = kept?.asked
  let [sent, landed] = [0, 0]

  async function refresh() {
    if (!seat || seat !== connection.seat) return
    const [turn, put, asked, moment] = [++sent, question(), wording(), follows()]
    let value: Value | undefined, error: Message | undefined
    answer.waiting = true
    try {
      value = await (put === undefined ? undefined : ask(put))
    } catch (failure) {
      error = reasonOf(failure)
      // While the Host is away, its last word on this question stands.
      if (error.code === hostPhrases.unreachable.code && asked === answered) value = answer.value
    }
    if (turn <= landed || asked !== wording() || seat !== connection.seat) return
    landed = turn
    answered = asked
    Object.assign(answer, { value, error, waiting: turn < sent })
    if (keep && error) answers.delete(keep)
    else if (keep) answers.set(keep, { asked, moment, value })
  }

  const answer: Answer<Value> = shallowReactive({
    value: kept?.value as Value | undefined,
    error: undefined,
    waiting: false,
    refresh,
    amend(value: Value) {
      landed = sent
      Object.assign(answer, { value, waiting: false })
    },
  })
  watch([wording, follows], refresh, { immediate: !(costly && kept) })
  return answer
}

/** The same, for a question that never changes. */
export function useLatest<Value>(ask: () => Promise<Value>, asking?: Asking): Answer<Value> {
  return useAnswer(() => true, ask, asking)
}
