import { watchThrottled } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { useDrafts } from '#app/data/drafts'
import { connection, host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'

/** The responses whose scoring has a change that is typed and not submitted. Drafts are in no index. */
export const useAmendments = defineStore('amendments', () => {
  const workspace = useWorkspace()
  const drafts = useDrafts()
  const keys = shallowRef(new Set<string>())
  let latest = 0

  async function load() {
    const turn = ++latest
    if (!connection.seat || !workspace.can('reviewer', 'committee')) return
    await drafts.flush()
    const names = await host.grading.amendments()
    if (turn === latest) keys.value = new Set(names.map(({ key }) => key))
  }

  const follow = () => load().catch(() => undefined)
  watch(
    () => connection.seat,
    () => {
      keys.value = new Set()
      void follow()
    },
    { immediate: true },
  )
  watchThrottled(() => connection.revision, follow, { throttle: 1000 })

  return {
    keys,
    mark(key: string, isAmended: boolean) {
      if (keys.value.has(key) === isAmended) return
      const others = [...keys.value].filter((other) => other !== key)
      keys.value = new Set(isAmended ? [...others, key] : others)
      // An answer on its way is from before this change.
      void follow()
    },
  }
})
