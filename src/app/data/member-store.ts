import { defineStore, getActivePinia, type StoreGeneric } from 'pinia'
import { watch } from 'vue'
import { toasts } from '#app/ui/toasts'
import { connection } from './host/client'

const inUse = new Set<Pick<StoreGeneric, '$id' | '$dispose'>>()

/**
 * A store that ends with the member's seat. The next member gets a new one, so a reply that comes
 * late lands where nobody looks. What outlives the shell must ask for it at each use, not hold it.
 */
export function defineMemberStore<Setup>(id: string, setup: () => Setup) {
  const useStore = defineStore(id, setup)
  return () => {
    // Read, so that whatever is computed from the store is computed again from the next one.
    void connection.seat
    const store = useStore()
    inUse.add(store)
    return store
  }
}

// The one place that forgets a member. Their screens go too, since `App` keys them by seat.
watch(
  () => connection.seat,
  (_, left) => {
    for (const store of inUse) {
      store.$dispose()
      delete getActivePinia()?.state.value[store.$id]
    }
    inUse.clear()
    // A toast may name what the next member must not see, or offer to undo another's work.
    if (left) toasts.clear()
  },
  { flush: 'sync' },
)
