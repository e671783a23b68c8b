import { computed, shallowRef } from 'vue'
import { draftSlot, hasUnread, type CaseDraft } from '#core/features/authoring/draft.schema'
import type { Impact } from '#core/features/authoring/impact'
import { hasChanges } from '#core/features/authoring/revisions'
import type { OpenCase } from '#host/contract/authoring'
import { useDrafts } from '#app/data/drafts'
import { connection, hostFor } from '#app/data/host/client'
import { useUndo } from './use-undo'

type Typed = Pick<CaseDraft, 'content' | 'unread'>

/** One case as the journal has it, and as this member is changing it. */
export function useCaseDraft(key: string, first: OpenCase, stored?: CaseDraft) {
  const drafts = useDrafts()
  const slot = draftSlot(key)
  const { seat } = connection
  const { authoring } = hostFor(() => seat)
  const opened = shallowRef(first)
  const typed = shallowRef<Typed>(stored ?? { content: first.content, unread: {} })
  /** Whether there is a draft, on the disk or on its way there. */
  const touched = shallowRef(!!stored)
  const history = useUndo(() => typed.value)
  let base = stored?.base ?? first.revision
  let queue: Promise<unknown> = Promise.resolve()

  function inTurn<Result>(task: () => Promise<Result>) {
    const result = queue.then(task)
    queue = result.catch(() => undefined)
    return result
  }

  function keep(next?: Typed) {
    if (!next || connection.seat !== seat) return
    typed.value = next
    touched.value = true
    const draft: CaseDraft = { format: 1, base, content: next.content, unread: next.unread }
    drafts.save(slot, draft)
  }

  async function read() {
    const latest = await authoring.open(key)
    opened.value = latest
    if (touched.value) return
    base = latest.revision
    // The same content is left alone, with its empty rows and its undo steps.
    if (!hasChanges(typed.value.content, latest.content)) return
    typed.value = { content: latest.content, unread: {} }
    history.forget()
  }

  async function enter(confirmed: boolean): Promise<Impact | undefined> {
    if (!touched.value) return undefined
    const sent = typed.value
    const saved = await authoring.save(key, { base, content: sent.content, confirmed })
    if ('impact' in saved) return saved.impact
    base = saved.revision
    if (typed.value === sent && !hasUnread(sent)) {
      touched.value = false
      await drafts.discard(slot)
    }
    if (touched.value) keep(typed.value)
    await read()
    return undefined
  }

  return {
    opened,
    content: computed(() => typed.value.content),
    unread: computed(() => typed.value.unread),
    isChanged: computed(
      () => touched.value && hasChanges(typed.value.content, opened.value.content),
    ),
    saveState: computed(() => drafts.stateOf(slot)),
    canUndo: history.canUndo,
    canRedo: history.canRedo,
    undo: () => keep(history.undo()),
    redo: () => keep(history.redo()),
    reload: () => inTurn(read),

    /** `place` is where the member is typing, if this change is a key press. */
    change(changed: Partial<Typed>, place?: unknown) {
      history.remember(place)
      keep({ ...typed.value, ...changed })
    },

    /** Enters the draft in the journal, or says what that would undo and leaves it a draft. */
    apply: (confirmed = false) => inTurn(() => enter(confirmed)),

    /** Back to the journal's revision. Undo brings the draft back. */
    discard() {
      history.remember()
      base = opened.value.revision
      keep({ content: opened.value.content, unread: {} })
    },
  }
}
