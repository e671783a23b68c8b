import { useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { sameContent } from '#core/lib/text/fingerprint'
import { message } from '#core/lib/text/message'
import type { JudgesApi } from '#host/contract/judges'
import { connection, host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import type { Todo } from '#app/shell/screens'
import { judgesHelp } from './help.phrases'

/** A run stops without a write to the journal, so nothing else would tell. */
const ASK_EVERY_MS = 3000

const useStopped = defineStore('stoppedRuns', () => {
  const workspace = useWorkspace()
  const runs = shallowRef<Awaited<ReturnType<JudgesApi['stopped']>>>([])
  async function load() {
    const now = workspace.can('committee') ? await host.judges.stopped().catch(() => []) : []
    if (!sameContent(now, runs.value)) runs.value = now
  }
  watch(() => connection.seat, load, { immediate: true })
  useIntervalFn(load, ASK_EVERY_MS)
  return { runs }
})

export function judgeTasks(): Todo[] {
  const { runs } = useStopped()
  const params = { count: runs.length, ids: runs.map(({ who }) => who).join(', ') }
  const to = runs[0]?.kind === 'collect' ? '/judges/subject' : '/judges/judge'
  return [{ count: runs.length, text: message(judgesHelp.stopped, params), to }]
}
