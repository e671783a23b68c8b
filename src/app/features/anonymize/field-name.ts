import { TEXT_SECTIONS } from '#core/features/anonymize/case'
import { fieldPhrases } from '#core/features/authoring/case-fields.phrases'
import { t } from '#app/ui/language'

export function fieldName(field: string): string {
  const named = [...TEXT_SECTIONS, 'preamble' as const].find((name) => name === field)
  return t(fieldPhrases[named ?? 'other_sections'])
}
