import { computed, shallowRef, watch, watchSyncEffect } from 'vue'
import type { ValidationPlan } from '#core/features/agreement/plan.schema'
import { sameContent } from '#core/lib/text/fingerprint'
import { Refusal } from '#core/lib/text/problem'
import type { ScoreSheet } from '#core/scoring/sheet'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { defineMemberStore } from '#app/data/member-store'
import { steady } from '#app/data/steady'
import { showFailure } from '#app/ui/toasts'

interface Loaded {
  asked: [version: string, hasLater: boolean]
  plans: ValidationPlan[]
  published?: ScoreSheet
}

async function load(asked: Loaded['asked']): Promise<Loaded> {
  const [version, hasLater] = asked
  const [plans, published] = await Promise.all([
    host.agreement.plans(),
    hasLater ? host.results.published(version) : undefined,
  ])
  return { asked, plans, published }
}

/** What Results and Panel need of the chosen edition beyond the index. */
export const useEdition = defineMemberStore('edition', () => {
  const index = useIndex()
  const hasLater = computed(() => index.rows.some(({ later }) => later > 0))
  const loaded = shallowRef<Loaded>()
  // The last ones stay between two loads, since an equal one need cost no new computation.
  const last = computed<Loaded | undefined>((before) => loaded.value ?? before)
  const published = steady(() => last.value?.published)
  /** Results show a frozen edition as it was published, unless the member asks for more. */
  const withLater = shallowRef(false)
  watch(
    () => index.version,
    () => (withLater.value = false),
    { flush: 'sync' },
  )

  return {
    loaded,
    /** For work ahead of a visit. A screen that follows the edition replaces what this loads. */
    async loadOnce() {
      const first = loaded.value ?? (await load([index.version, hasLater.value]))
      loaded.value ??= first
    },
    /** No figure may be computed before the plans and the published sheet are here. */
    isLoaded: computed(() => sameContent(loaded.value?.asked, [index.version, hasLater.value])),
    plans: steady(() => last.value?.plans ?? []),
    hasLater,
    withLater,
    version: computed(() => index.version),
    sheet: computed(() => index.sheet),
    results: computed(() => (withLater.value ? undefined : published.value) ?? index.sheet),
  }
})

/** For a screen: the edition, loaded afresh if need be, and kept current for as long as the screen is shown. */
export function followEdition(): ReturnType<typeof useEdition> {
  const edition = useEdition()
  const question = (): Loaded['asked'] => [edition.version, edition.hasLater]
  const answer = useAnswer(question, load, { keep: 'edition', costly: true })
  watchSyncEffect(() => (edition.loaded = answer.value))
  watch(
    () => answer.error,
    (error) => error && showFailure(new Refusal(error)),
  )
  return edition
}
