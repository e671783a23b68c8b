import { fieldLabel } from '#core/features/authoring/fields'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'

/** What a part of a case is called, under the pack on show. */
export function fieldName(field: string): string {
  return t(fieldLabel(useIndex().pack, field))
}
