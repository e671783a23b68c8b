import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { ValidationPlan } from '#core/features/agreement/plan.schema'
import { sameContent } from '#core/lib/text/fingerprint'
import type { RubricPack } from '#core/model/pack.schema'
import { sheetUnder } from '#core/scoring/frozen-rubric'
import {
  latestScoredVersion,
  sheetOfVersion,
  versionsOf,
  type ScoreSheet,
} from '#core/scoring/sheet'
import { connection, host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { showFailure } from '#app/ui/toasts'

function isSame({ cases: a, ...headerA }: ScoreSheet, { cases: b, ...headerB }: ScoreSheet) {
  return (
    a.length === b.length &&
    sameContent(headerA, headerB) &&
    a.every((entry, at) => entry === b[at] || sameContent(entry, b[at]))
  )
}

const moment = () => `${connection.seat} ${connection.revision}`

/** The edition that Results and Agreement are about. It outlives them, but not the member's seat. */
export const useEdition = defineStore('edition', () => {
  const index = useIndex()
  /** No figure may be computed before the plans and the frozen rubrics are here. */
  const isLoaded = shallowRef(false)
  let loadedAt = ''
  const plans = shallowRef<ValidationPlan[]>([])
  const rubrics = shallowRef<Record<string, RubricPack>>({})
  const chosen = shallowRef<string>()
  const version = computed({
    get: () => chosen.value ?? latestScoredVersion(index.sheet) ?? '',
    set: (value) => (chosen.value = value),
  })
  const frozenRubric = computed(() => rubrics.value[version.value])

  // The index changes for much that is not a score, and each new sheet costs a new computation.
  const asIndexed = computed((before?: ScoreSheet) => {
    const sheet = sheetOfVersion(index.sheet, version.value)
    return before && isSame(before, sheet) ? before : sheet
  })

  watch(
    () => connection.seat,
    () => {
      chosen.value = undefined
      loadedAt = ''
    },
  )

  return {
    isLoaded,
    plans,
    version,
    versions: computed(() => versionsOf(index.sheet)),
    frozenRubric,
    sheet: computed(() =>
      frozenRubric.value ? sheetUnder(asIndexed.value, frozenRubric.value) : asIndexed.value,
    ),
    /** Whether nothing has been written since they were loaded. */
    isCurrent: () => loadedAt === moment(),
    async load() {
      const asked = moment()
      const held = await Promise.all([host.agreement.plans(), host.results.frozenRubrics()])
      if (!sameContent(held[0], plans.value)) plans.value = held[0]
      if (!sameContent(held[1], rubrics.value)) rubrics.value = held[1]
      isLoaded.value = true
      loadedAt = asked
    },
  }
})

/** For a screen: the edition, loaded afresh if need be, and kept current for as long as the screen is shown. */
export function followEdition(): ReturnType<typeof useEdition> {
  const edition = useEdition()
  edition.isLoaded &&= edition.isCurrent()
  watch(
    () => connection.revision,
    () => edition.isCurrent() || edition.load().catch(showFailure),
    { immediate: true },
  )
  return edition
}
