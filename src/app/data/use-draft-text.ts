import { computed, shallowRef } from 'vue'
import { showFailure } from '#app/ui/toasts'
import { useDrafts } from './drafts'

/** A text field's value that outlives its dialog, and the app, until it is discarded. */
export function useDraftText(slot: string) {
  const drafts = useDrafts()
  const typed = shallowRef<string>()
  drafts.load<string>(slot).then((stored) => (typed.value ??= stored), showFailure)
  return {
    text: computed({
      get: () => typed.value ?? '',
      set(value: string) {
        typed.value = value
        drafts.save(slot, value)
      },
    }),
    discard: () => drafts.discard(slot),
  }
}
