import { computed, reactive, shallowReactive, shallowRef } from 'vue'
import { isBlocked, type BundleOptions } from '#core/features/releases/bundle/write-bundle'
import { countWhere, sumOf } from '#core/lib/collections'
import { isApproved } from '#core/model/review'
import { host } from '#app/data/host/client'
import { pickPath } from '#app/data/host/pick-path'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { useSlowCheck } from '#app/data/index/use-slow-check'
import { t } from '#app/ui/language'
import { useAction } from '#app/ui/use-action'
import { bundle } from './bundle.phrases'

/** What a bundle would hold under the choices made, and the export itself. */
export function useBundle() {
  const [index, check] = [useIndex(), useSlowCheck()]
  const answer = useAnswer(
    () => (check.isDue ? index.version : undefined),
    host.anonymizer.planBundle,
    ONCE,
  )
  const written = shallowRef<string>()
  const choices = reactive({ anonymize: true, waive: '', opaqueIds: false })
  const unticked = shallowReactive(new Set<string>())

  const options = computed((): BundleOptions => ({
    ...choices,
    waive: choices.anonymize ? '' : choices.waive,
  }))
  const cases = computed(() => answer.value?.cases.filter(({ key }) => !unticked.has(key)) ?? [])
  const approved = computed(
    () => new Set(index.rows.filter((row) => isApproved(row.authoring)).map(({ key }) => key)),
  )
  const counts = computed(() => ({
    cases: cases.value.length,
    findings: sumOf(cases.value, ({ findings }) => findings.length),
    unapproved: countWhere(cases.value, ({ key }) => !approved.value.has(key)),
    affected: countWhere(cases.value, ({ findings }) => findings.length),
    blocked: countWhere(cases.value, (planned) => isBlocked(planned, options.value)),
  }))

  const write = useAction(async (as: 'folder' | 'zip') => {
    const folder = await pickPath({ kind: 'folder', title: t(bundle.where) })
    if (!folder) return
    written.value = undefined
    const keys = cases.value.map(({ key }) => key)
    written.value = await host.anonymizer.exportBundle({ folder, as, keys, ...options.value })
  })

  return {
    plan: computed(() => answer.value),
    choices,
    options,
    unticked,
    counts,
    answer,
    write,
    written,
  }
}
