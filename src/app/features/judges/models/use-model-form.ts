import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { originOf, USUAL_ADDRESSES } from '#core/features/judges/endpoint'
import type { Endpoint } from '#core/model/endpoint.schema'
import type { JudgesOverview, ModelEntry, ModelRole } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { useAction } from '#app/ui/use-action'
import { judges } from '../judges.phrases'

export function useModelForm(role: ModelRole, overview: JudgesOverview, entry?: ModelEntry) {
  const names = reactive({
    id: entry?.id ?? (role === 'judge' ? freeJudgeId(overview) : ''),
    provider: entry?.provider ?? '',
  })
  const api = entry?.endpoint.api ?? 'openai'
  const endpoint = ref<Endpoint>({
    api,
    base_url: USUAL_ADDRESSES[api],
    model: '',
    ...entry?.endpoint,
  })
  const key = ref('')
  const tested = shallowRef<{ served: string; isPinned: boolean }>()

  const typed = () => {
    const { model, base_url } = endpoint.value
    return { ...endpoint.value, model: model.trim(), base_url: base_url.trim() }
  }
  const test = useAction(async () => {
    tested.value = undefined
    tested.value = await host.judges.testConnection(typed(), key.value, { role, id: names.id })
  })

  watch(
    () => endpoint.value.api,
    (api, before) => {
      if (endpoint.value.base_url === USUAL_ADDRESSES[before])
        endpoint.value.base_url = USUAL_ADDRESSES[api]
    },
  )
  watch([endpoint, key], () => (tested.value = test.error = undefined), { deep: true })

  return {
    names,
    endpoint,
    key,
    test,
    tested,
    keyHint: computed(() => {
      const origin = URL.canParse(endpoint.value.base_url) && originOf(endpoint.value)
      if (entry?.hasKey && entry.server?.origin === origin) return judges.keyHeld
      const isLent = overview.servers.some((server) => server.lendsKey && server.origin === origin)
      return isLent ? judges.keyLent : judges.keyHint
    }),
    store: () =>
      host.judges.saveModel(
        { role, ...names, id: names.id.trim(), endpoint: typed() },
        key.value,
        !entry,
      ),
  }
}

function freeJudgeId({ models }: JudgesOverview) {
  for (let number = 1; ; number++) {
    const id = `J${String(number).padStart(2, '0')}`
    if (!models.some((entry) => entry.id === id)) return id
  }
}
