import { computed, ref } from 'vue'
import { DEFAULT_STRESS_SAMPLE } from '#core/features/judges/limits'
import { isApproved } from '#core/model/review'
import { latestScoredVersion, versionsOf } from '#core/scoring/sheet'
import type { RunRequest } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'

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
  const answer = useAnswer(
    () => ({ ...request.value, waiver: '' }),
    () => host.judges.prepare(request.value),
    ONCE,
  )

  return {
    request,
    versions,
    hasHeldOut: sheet.cases.some(({ heldOut }) => heldOut),
    preparation: computed(() => answer.value),
    isCurrent: computed(() => !answer.waiting && !answer.error),
    error: computed(() => answer.error),
    prepare: answer.refresh,
  }
}
