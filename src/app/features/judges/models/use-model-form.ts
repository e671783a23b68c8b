import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { originOf } from '#core/features/judges/endpoint'
import { effortsOf, presetOf, PRESETS } from '#core/features/judges/presets'
import { fold } from '#core/lib/text/fold'
import type { Endpoint, PresetName } from '#core/model/endpoint.schema'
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
    base_url: PRESETS[api].address,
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

  const preset = computed({
    get: () => presetOf(endpoint.value),
    set(name: PresetName) {
      const [before, { api, address, maker = '' }] = [
        PRESETS[presetOf(endpoint.value)],
        PRESETS[name],
      ]
      const { base_url: typed } = endpoint.value
      // An address that the user typed, such as a company's gateway, stays.
      const isOwn = typed && typed !== before.address && !before.pattern?.test(typed)
      if (!names.provider || names.provider === before.maker) names.provider = maker
      const chosen = { ...endpoint.value, preset: name, api, base_url: isOwn ? typed : address }
      const reasoning_effort = effortsOf(chosen).find((level) => level === chosen.reasoning_effort)
      endpoint.value = { ...chosen, reasoning_effort }
    },
  })
  // Until someone types another, a new model's id follows its name.
  watch(
    () => idFrom(endpoint.value.model),
    (id, before) => {
      if (role === 'subject' && !entry && names.id === before) names.id = id
    },
  )
  watch([endpoint, key], () => (tested.value = test.error = undefined), { deep: true })

  return {
    names,
    endpoint,
    preset,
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

const idFrom = (model: string) =>
  fold(model.slice(model.lastIndexOf('/') + 1))
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 64)
    .replace(/^-|-$/g, '')

function freeJudgeId({ models }: JudgesOverview) {
  for (let number = 1; ; number++) {
    const id = `J${String(number).padStart(2, '0')}`
    if (!models.some((entry) => entry.id === id)) return id
  }
}
