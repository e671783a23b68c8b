import { refDebounced, watchDebounced } from '@vueuse/core'
import { computed, shallowRef, type Ref } from 'vue'
import { DOMAINS } from '#core/domains/domains'
import { byWord } from '#core/features/anonymize/doubts'
import { checkNumbers, numbersOf } from '#core/features/authoring/check-numbers'
import { goldWarnings } from '#core/features/authoring/gold-warnings'
import { obstaclesOf, unfinishedParts } from '#core/features/authoring/readiness'
import { tidy } from '#core/features/authoring/tidy'
import type { CaseContent } from '#core/model/case.schema'
import type { WholePack } from '#core/model/whole-pack'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { steady } from '#app/data/steady'
import { useGlossary } from '#app/features/anonymize/glossary/store'
import { useCaseScan } from '#app/features/anonymize/use-case-scan'

const LOOKALIKE_DELAY_MS = 800
/** Long enough for a key to be painted first, and too short to notice. */
const AFTER_PAINT_MS = 60

/** Every check on a draft. All but the comparison with other cases run on each key. */
export function useChecks(key: string, pack: Ref<WholePack>, content: Ref<CaseContent>) {
  const source = computed(() => content.value.document)
  const painted = shallowRef(content.value)
  watchDebounced(content, (typed) => (painted.value = typed), { debounce: AFTER_PAINT_MS })
  const paintedSource = computed(() => painted.value.document)
  const numberNotes = computed(() => content.value.details.numbers)
  const scan = useCaseScan(content)
  const glossary = useGlossary()
  const numbers = computed(() =>
    checkNumbers(
      DOMAINS,
      pack.value,
      numbersOf(pack.value, paintedSource.value),
      numberNotes.value,
    ),
  )
  const unfinished = steady(() => unfinishedParts(pack.value, tidy(content.value)))
  const settled = refDebounced(source, LOOKALIKE_DELAY_MS)
  const lookalikes = useAnswer(
    () => settled.value,
    (draft) => host.authoring.lookalikes(key, draft),
  )
  return {
    scan,
    numbers,
    unfinished,
    warnings: computed(() => goldWarnings(pack.value, painted.value, glossary.rows)),
    // A Host that is away is reported by autosave.
    lookalikes: computed(() => lookalikes.value ?? []),
    obstacles: computed(() =>
      obstaclesOf({
        unfinished: unfinished.value,
        openFindings: scan.value?.open.length ?? 0,
        doubtfulWords: byWord(scan.value?.doubtful).length,
        numbers: numbers.value,
      }),
    ),
  }
}
