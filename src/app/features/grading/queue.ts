import { computed, reactive, shallowReactive, shallowRef, watch } from 'vue'
import type { QueueItem } from '#core/features/grading/queue'
import type { Reason } from '#core/features/grading/recent'
import type { Host } from '#host/contract/host'
import { useLatest } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { useAmendments } from '#app/features/packets/amendments'

/** The member's queue. It follows the index, so work that arrives in a packet shows by itself. */
export function useQueue(host: Host) {
  const index = useIndex()
  const amendments = useAmendments()
  const answer = useLatest(() => host.grading.queue(index.version), { follows: () => index.rows })
  const recent = shallowRef<Reason[]>([])
  /** Submitted, and not yet on the disk. The screen has already moved on from these. */
  const sending = shallowReactive(new Set<string>())
  watch(
    () => answer.value?.recent,
    (reasons = []) => (recent.value = reasons),
  )

  const items = computed(() =>
    (answer.value?.items ?? []).map((item) =>
      amendments.keys.has(item.key) ? { ...item, done: false } : item,
    ),
  )
  const pending = computed(() => items.value.filter(({ key, done }) => !done && !sending.has(key)))
  const calibration = computed(() => pending.value.filter(({ task }) => task === 'calibrate'))
  /** Nothing else is offered until the calibration set is done. */
  const available = computed(() => (calibration.value.length ? calibration.value : pending.value))
  const places = computed(() => new Map(items.value.map(({ key }, place) => [key, place])))
  const placeOf = (key = '') => places.value.get(key) ?? -1

  return reactive({
    loaded: computed(() => !!answer.value),
    error: computed(() => answer.error),
    calibrating: computed(() => calibration.value.length > 0),
    items,
    pending,
    recent,
    sending,
    placeOf,

    /** The next pending response, going round to those that were skipped. */
    after(key?: string): QueueItem | undefined {
      const place = placeOf(key)
      return (
        available.value.find((item) => placeOf(item.key) > place) ??
        available.value.find((item) => item.key !== key)
      )
    },

    markDone(key: string) {
      if (!answer.value) return
      const marked = answer.value.items.map((item) =>
        item.key === key ? { ...item, done: true, recheck: undefined } : item,
      )
      answer.amend({ ...answer.value, items: marked })
    },
  })
}
