import { useTimeoutPoll } from '@vueuse/core'
import { computed, onMounted, shallowRef, watch } from 'vue'
import type { JudgesOverview } from '#host/contract/judges'
import { connection, host } from '#app/data/host/client'
import { useAction } from '#app/ui/use-action'

const POLL_MILLISECONDS = 700

/** The screen's data. It follows the journal, and any run under way. */
export function useOverview() {
  const overview = shallowRef<JudgesOverview>()
  let isBehind = false
  const load = useAction(async () => {
    do {
      isBehind = false
      overview.value = await host.judges.overview()
    } while (isBehind)
  })
  const refresh = () => ((isBehind = true), load.run())
  const isRunning = computed(() =>
    overview.value?.runs.some(({ state }) => state === 'running' || state === 'pausing'),
  )

  onMounted(refresh)
  watch(
    () => connection.revision,
    () => isRunning.value || refresh(),
  )
  useTimeoutPoll(async () => void (isRunning.value && (await refresh())), POLL_MILLISECONDS)
  return { overview, load, refresh }
}
