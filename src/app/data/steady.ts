import { computed, type ComputedRef } from 'vue'
import { sameContent } from '#core/lib/text/fingerprint'

/** The same object while nothing in it changes, so that nothing is computed from it again. */
export function steady<Value>(get: () => Value): ComputedRef<Value> {
  return computed((last) => {
    const next = get()
    return sameContent(last, next) ? (last as Value) : next
  })
}
