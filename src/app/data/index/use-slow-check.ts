import { shallowRef, watchEffect } from 'vue'
import { defineMemberStore } from '../member-store'
import { useIndex } from './store'

/** Checking this many cases takes a few tenths of a second. */
const CHECKED_UNASKED = 50

/** The Host remembers each case's check, so a member asks once in a session. */
const useAsked = defineMemberStore('slowCheck', () => {
  const isDue = shallowRef(false)
  return { isDue, ask: () => void (isDue.value = true) }
})

/** Whether to scan every case now. In a large workspace that takes seconds, so it waits to be asked. */
export function useSlowCheck() {
  const [index, check] = [useIndex(), useAsked()]
  // A check that began unasked goes on, though more cases arrive.
  watchEffect(() => index.rows.length <= CHECKED_UNASKED && check.ask())
  return check
}
