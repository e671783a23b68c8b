import { computedAsync } from '@vueuse/core'
import { computed, reactive, ref, watch } from 'vue'
import type { Area } from '#core/activity/actions'
import { connection, host } from '#app/host/client'
import { showFailure } from '#app/ui/toasts'
import { startOfDay } from './day'

const UNFILTERED = { member: '', area: '' as Area | '', since: '', until: '' }

/** One page of the workspace's activity. It follows the filters and the journal. */
export function useActivity() {
  const filters = reactive({ ...UNFILTERED })
  const page = ref(0)
  watch(filters, () => (page.value = 0), { flush: 'sync' })

  const query = computed(() => ({
    member: filters.member || undefined,
    area: filters.area || undefined,
    since: startOfDay(filters.since),
    before: startOfDay(filters.until, 1),
    page: page.value,
    revision: connection.revision,
  }))
  const options = { onError: showFailure }
  return {
    filters,
    page,
    shown: computedAsync(() => host.activity.page(query.value), undefined, options),
    members: computedAsync(() => host.activity.members(), [], options),
    clear: () => Object.assign(filters, UNFILTERED),
  }
}
