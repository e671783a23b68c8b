import { computed, shallowRef, toValue, type ComputedRef, type MaybeRefOrGetter } from 'vue'
import { scanCase, type PrivateCase } from '#core/features/anonymize/case'
import type { Scan, Scanner } from '#core/features/anonymize/finding'
import { loadScanner } from '#core/features/anonymize/load'
import { showFailure } from '#app/ui/toasts'
import { useGlossary } from './glossary/store'
import { useClearedWords } from './use-cleared-words'

export const scanner = shallowRef<Scanner>()

/** A case's findings as it is typed. Undefined until the word lists and the glossary are in. */
export function useCaseScan(
  content: MaybeRefOrGetter<PrivateCase | undefined>,
): ComputedRef<Scan | undefined> {
  const glossary = useGlossary()
  const cleared = useClearedWords()
  if (!scanner.value) loadScanner().then((loaded) => (scanner.value = loaded), showFailure)
  // Taken apart, so that typing in the gold scans nothing.
  const source = computed(() => toValue(content)?.document)
  const privacy = computed(() => toValue(content)?.details.privacy)
  return computed(() => {
    if (!scanner.value || !source.value || !glossary.rows || !cleared.words) return undefined
    return scanCase(
      scanner.value,
      { document: source.value, details: { privacy: privacy.value } },
      glossary.rows,
      cleared.words,
    )
  })
}
