import { computed, ref, type WritableComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { CaseSummary } from '#core/features/authoring/summary'
import { CASE_STATES } from '#core/model/review'
import { host } from '#app/data/host/client'
import { useAnswer, useLatest } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { useWorkspace } from '#app/data/workspace'
import { language } from '#app/ui/language'
import { reasonToAttend } from '../tasks'

export const FILTERS = ['all', 'waiting', 'mine', ...CASE_STATES] as const
export const LIST_VIEWS = ['list', 'coverage'] as const

/** A choice that is kept in the address, so that it holds on coming back from a case. */
function useChoice<Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): WritableComputedRef<Value> {
  const [route, router] = [useRoute(), useRouter()]
  return computed({
    get: () => values.find((value) => value === route.query[name]) ?? values[0],
    set: (value) => void router.replace({ query: { ...route.query, [name]: value } }),
  })
}

/** The index's rows, with the text that only the Host holds. */
export function useCaseList() {
  const index = useIndex()
  const workspace = useWorkspace()
  const router = useRouter()
  const view = useChoice('view', LIST_VIEWS)
  const filter = useChoice('show', FILTERS)
  const family = useChoice<string>('family', ['', ...index.pack.families.map(({ key }) => key)])
  // The words may quote a gold, so they stay out of the address, which the browser stores.
  const query = ref('')
  const readable = computed(() => index.rows.filter((row) => row.authoring.readable))

  const overview = useLatest(() => host.authoring.overview(), { keep: 'cases' })
  const hits = useAnswer(
    () => (query.value.trim() ? ([query.value, language.value] as const) : undefined),
    async (asked) => {
      const found = await host.authoring.search(...asked)
      return new Map(found.map(({ key, passage }) => [key, passage]))
    },
  )

  function passes(summary: CaseSummary) {
    const { member } = workspace
    if (filter.value === 'waiting') return !!member && !!reasonToAttend(summary, member)
    return (
      filter.value === 'all' ||
      (filter.value === 'mine' ? summary.mine : summary.state === filter.value)
    )
  }

  const shown = computed(() =>
    readable.value
      .filter(({ authoring }) => passes(authoring))
      .filter(({ sheet }) => !family.value || sheet.family === family.value)
      .filter(({ key }) => hits.value?.has(key) ?? true),
  )

  function showAll() {
    query.value = ''
    void router.replace({ query: {} })
  }

  return { readable, shown, overview, hits, view, filter, family, query, showAll }
}
