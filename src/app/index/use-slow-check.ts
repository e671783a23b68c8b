import { computed, reactive, shallowRef } from 'vue'
import { connection } from '#app/host/client'
import { useIndex } from './store'

/** Checking this many cases takes a few tenths of a second. */
const CHECKED_UNASKED = 50

/** The Host remembers each case's check, so a member asks once in a session. */
const askedBy = shallowRef<string>()

/** Whether to scan every case now. In a large workspace that takes seconds, so it waits to be asked. */
export function useSlowCheck() {
  const index = useIndex()
  return reactive({
    isDue: computed(
      () => index.rows.length <= CHECKED_UNASKED || askedBy.value === connection.seat,
    ),
    ask: () => void (askedBy.value = connection.seat),
  })
}
