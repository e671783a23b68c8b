import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { ValidationPlan } from '#core/features/agreement/plan.schema'
import { sameContent } from '#core/lib/text/fingerprint'
import type { ScoreSheet } from '#core/scoring/sheet'
import { connection, host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { showFailure } from '#app/ui/toasts'

/** What Results and Agreement need of the chosen edition beyond the index. */
export const useEdition = defineStore('edition', () => {
  const index = useIndex()
  const hasLater = computed(() => index.rows.some(({ later }) => later > 0))
  const moment = () =>
    `${connection.seat} ${connection.revision} ${index.version} ${hasLater.value}`
  /** No figure may be computed before the plans and the published sheet are here. */
  const isLoaded = shallowRef(false)
  let loadedAt = ''
  const plans = shallowRef<ValidationPlan[]>([])
  const published = shallowRef<ScoreSheet>()
  /** Results show a frozen edition as it was published, unless the member asks for more. */
  const withLater = shallowRef(false)

  watch(
    [() => connection.seat, () => index.version],
    () => (withLater.value = isLoaded.value = false),
    { flush: 'sync' },
  )

  return {
    isLoaded,
    plans,
    hasLater,
    withLater,
    moment,
    version: computed(() => index.version),
    sheet: computed(() => index.sheet),
    results: computed(() => (withLater.value ? undefined : published.value) ?? index.sheet),
    /** Whether nothing has been written since they were loaded. */
    isCurrent: () => isLoaded.value && loadedAt === moment(),
    async load() {
      const [asked, { version }] = [moment(), index]
      const held = await Promise.all([
        host.agreement.plans(),
        hasLater.value ? host.results.published(version) : undefined,
      ])
      if (version !== index.version) return
      if (!sameContent(held[0], plans.value)) plans.value = held[0]
      if (!sameContent(held[1], published.value)) published.value = held[1]
      isLoaded.value = true
      loadedAt = asked
    },
  }
})

/** For a screen: the edition, loaded afresh if need be, and kept current for as long as the screen is shown. */
export function followEdition(): ReturnType<typeof useEdition> {
  const edition = useEdition()
  edition.isLoaded &&= edition.isCurrent()
  watch(edition.moment, () => edition.isCurrent() || edition.load().catch(showFailure), {
    immediate: true,
  })
  return edition
}
