import { computed, shallowRef, type WritableComputedRef } from 'vue'
import { showFailure } from '#app/ui/toasts'
import { useDrafts } from './drafts'

/** A value, such as a half-written comment, that outlives its dialog and the app until emptied. */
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
