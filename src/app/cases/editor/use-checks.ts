import { refDebounced } from '@vueuse/core'
import { computed, type Ref } from 'vue'
import { goldWarnings } from '#core/authoring/gold-warnings'
import { obstaclesOf, unfinishedParts } from '#core/authoring/readiness'
import { tidy } from '#core/authoring/tidy'
import type { CaseContent } from '#core/benchmark/case.schema'
import { checkNumbers } from '#core/plant/check-numbers'
import { numbersOf } from '#core/plant/plant'
import type { RubricPack } from '#core/rubric/pack.schema'
import { useCaseScan } from '#app/anonymizer/use-case-scan'
import { useGlossary } from '#app/glossary/store'
import { host } from '#app/host/client'
import { useAnswer } from '#app/host/use-answer'

const LOOKALIKE_DELAY_MS = 800

/** Every check on a draft. All but the comparison with other cases run on each key. */
export function useChecks(key: string, pack: Ref<RubricPack>, content: Ref<CaseContent>) {
  const source = computed(() => content.value.document)
  const numberNotes = computed(() => content.value.details.numbers)
  const scan = useCaseScan(content)
  const glossary = useGlossary()
  const numbers = computed(() => checkNumbers(numbersOf(source.value), numberNotes.value))
  const unfinished = computed(() => unfinishedParts(pack.value, tidy(content.value)))
  const settled = refDebounced(source, LOOKALIKE_DELAY_MS)
  const lookalikes = useAnswer(
    () => settled.value,
    (draft) => host.authoring.lookalikes(key, draft),
  )
  return {
    scan,
    numbers,
    unfinished,
    warnings: computed(() => goldWarnings(pack.value, content.value, glossary.rows)),
    // A Host that is away is reported by autosave.
    lookalikes: computed(() => lookalikes.value ?? []),
    obstacles: computed(() =>
      obstaclesOf({
        unfinished: unfinished.value,
        openFindings: scan.value?.open.length ?? 0,
        numbers: numbers.value,
      }),
    ),
  }
}
