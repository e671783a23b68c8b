import { computed, shallowRef } from 'vue'
import type { RatingTable } from '#core/features/agreement/table/read'
import { defineMemberStore } from '#app/data/member-store'
import { hiddenCount } from '#app/features/grading/hidden'

/** What the report is about: the edition, or a rating table until the member leaves their seat. */
export const useAgreement = defineMemberStore('agreement', () => {
  const table = shallowRef<{ name: string; table: RatingTable }>()

  return {
    table,
    /** Responses that this member has yet to grade are kept from them, and so from their report. */
    isPartial: computed(() => !table.value && hiddenCount() > 0),
  }
})
