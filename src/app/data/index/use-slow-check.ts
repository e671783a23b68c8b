import { computed, reactive, shallowRef, watchEffect } from 'vue'
import { connection } from '../host/client'
import { useIndex } from './store'

/** Checking this many cases takes a few tenths of a second. */
const CHECKED_UNASKED = 50

/** The Host remembers each case's check, so a member asks once in a session. */
const askedBy = shallowRef<string>()

/** Whether to scan every case now. In a large workspace that takes seconds, so it waits to be asked. */
export function useSlowCheck() {
  const index = useIndex()
  const ask = () => void (askedBy.value = connection.seat)
  // A check that began unasked goes on, though more cases arrive.
  watchEffect(() => index.rows.length <= CHECKED_UNASKED && ask())
  return reactive({ isDue: computed(() => askedBy.value === connection.seat), ask })
}
