import { computed, ref, shallowRef, watch } from 'vue'
import { DEFAULT_STRESS_SAMPLE } from '#core/features/judges/limits'
import type { Message } from '#core/lib/text/message'
import { isApproved } from '#core/model/review'
import { latestScoredVersion, versionsOf } from '#core/scoring/sheet'
import type { Preparation, RunRequest } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { reasonOf } from '#app/ui/toasts'

/** A run being set up, and what the Host says that it comes to. */
export function useRunRequest({ kind, who }: Pick<RunRequest, 'kind' | 'who'>) {
  const { sheet, rows } = useIndex()
  const versions = versionsOf(sheet)
  const version = (kind === 'collect' ? versions.at(-1) : latestScoredVersion(sheet)) ?? ''
  const hasApproved = rows.some((row) => row.sheet.version === version && isApproved(row.authoring))
  const request = ref<RunRequest>({
    kind,
    who,
    version,
    approvedOnly: kind === 'collect' && hasApproved,
    withHeldOut: false,
    onlyUnscored: true,
    again: false,
    oneCase: false,
    sample: DEFAULT_STRESS_SAMPLE,
    efforts: [],
    opaqueIds: true,
    waiver: '',
  })
  const preparation = shallowRef<Preparation>()
  const error = shallowRef<Message>()
  const isCurrent = ref(false)
  const choices = computed(() => JSON.stringify({ ...request.value, waiver: '' }))

  async function prepare() {
    const asked = choices.value
    isCurrent.value = false
    try {
      const prepared = await host.judges.prepare(request.value)
      if (asked !== choices.value) return
      preparation.value = prepared
      error.value = undefined
      isCurrent.value = true
    } catch (failure) {
      if (asked === choices.value) error.value = reasonOf(failure)
    }
  }
  watch(choices, prepare, { immediate: true })

  return {
    request,
    versions,
    hasHeldOut: sheet.cases.some(({ heldOut }) => heldOut),
    preparation,
    isCurrent,
    error,
    prepare,
  }
}
