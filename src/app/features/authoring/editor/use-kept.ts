import { computed, shallowRef, type WritableComputedRef } from 'vue'
import { useDrafts } from '#app/data/drafts'
import { showFailure } from '#app/ui/toasts'

/** A value that is no part of the case, such as a half-written comment, and is autosaved too. */
export function useKept<Value>(slot: string, empty: Value): WritableComputedRef<Value> {
  const drafts = useDrafts()
  const held = shallowRef<Value>()
  drafts.load<Value>(slot).then((stored) => (held.value ??= stored), showFailure)
  return computed({
    get: () => held.value ?? empty,
    set(value) {
      held.value = value
      if (value === empty) drafts.discard(slot).catch(showFailure)
      else drafts.save(slot, value)
    },
  })
}
