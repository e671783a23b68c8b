import { computed, ref } from 'vue'
import { DEFAULT_STRESS_SAMPLE } from '#core/features/judges/limits'
import { isApproved } from '#core/model/review'
import type { RunRequest } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'

/** A run being set up, and what the Host says that it comes to. */
export function useRunRequest({ kind, who }: Pick<RunRequest, 'kind' | 'who'>) {
  const { sheet, rows, version } = useIndex()
  const hasApproved = rows.some((row) => isApproved(row.authoring))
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
  const answer = useAnswer(
    () => ({ ...request.value, waiver: '' }),
    () => host.judges.prepare(request.value),
    ONCE,
  )

  return {
    request,
    hasHeldOut: sheet.cases.some(({ heldOut }) => heldOut),
    preparation: computed(() => answer.value),
    isCurrent: computed(() => !answer.waiting && !answer.error),
    error: computed(() => answer.error),
    prepare: answer.refresh,
  }
}
