import { computed, ref } from 'vue'
import { DEFAULT_STRESS_SAMPLE } from '#core/features/judges/limits'
import { isApproved } from '#core/model/review'
import type { RunRequest } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'

/** A run with the choices that suit most. */
export function usualRequest({ kind, who }: Pick<RunRequest, 'kind' | 'who'>): RunRequest {
  const { rows, version } = useIndex()
  return {
    kind,
    who,
    version,
    approvedOnly: kind === 'collect' && rows.some((row) => isApproved(row.authoring)),
    withHeldOut: false,
    onlyUnscored: true,
    again: false,
    runs: 1,
    oneCase: false,
    sample: DEFAULT_STRESS_SAMPLE,
    efforts: [],
    opaqueIds: true,
    waiver: '',
  }
}

/** A run being set up, and what the Host says that it comes to. */
export function useRunRequest(run: Pick<RunRequest, 'kind' | 'who'>) {
  const { sheet } = useIndex()
  const request = ref(usualRequest(run))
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
