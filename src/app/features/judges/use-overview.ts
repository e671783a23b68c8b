import { useTimeoutPoll } from '@vueuse/core'
import { shallowRef, watchEffect } from 'vue'
import type { JudgesOverview } from '#host/contract/judges'
import { connection, host } from '#app/data/host/client'
import { useLatest, type Answer } from '#app/data/host/use-answer'

const POLL_MILLISECONDS = 700

/** The screen's data. It follows the journal, and any run under way. */
export function useOverview(): Answer<JudgesOverview> {
  const isRunning = shallowRef(false)
  // A run writes all the time, so meanwhile the clock sets the pace.
  const overview = useLatest(() => host.judges.overview(), {
    follows: () => isRunning.value || connection.revision,
  })
  watchEffect(() => {
    const runs = overview.value?.runs ?? []
    isRunning.value = runs.some(({ state }) => state === 'running' || state === 'pausing')
  })
  useTimeoutPoll(() => (isRunning.value ? overview.refresh() : undefined), POLL_MILLISECONDS)
  return overview
}
