import { computed, reactive, ref, watch } from 'vue'
import type { Area } from '#core/features/activity/actions'
import { PAGE_SIZE } from '#core/features/activity/activity'
import { host } from '#app/data/host/client'
import { useAnswer, useLatest } from '#app/data/host/use-answer'
import { startOfDay } from './day'

const UNFILTERED = { member: '', area: '' as Area | '', since: '', until: '' }

/** One page of the workspace's activity. It follows the filters and the journal. */
export function useActivity() {
  const filters = reactive({ ...UNFILTERED })
  const from = ref(0)
  watch(filters, () => (from.value = 0), { flush: 'sync' })

  const answer = useAnswer(
    () => ({
      member: filters.member || undefined,
      area: filters.area || undefined,
      since: startOfDay(filters.since),
      before: startOfDay(filters.until, 1),
      page: from.value / PAGE_SIZE,
    }),
    async (query) => ({ from: query.page * PAGE_SIZE, ...(await host.activity.page(query)) }),
  )
  const members = useLatest(() => host.activity.members())
  return {
    filters,
    from,
    shown: computed(() => answer.value),
    members: computed(() => members.value ?? []),
    error: computed(() => answer.error ?? members.error),
    clear: () => Object.assign(filters, UNFILTERED),
  }
}
