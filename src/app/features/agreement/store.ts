import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { RatingTable } from '#core/features/agreement/table/read'
import { connection } from '#app/data/host/client'
import { hiddenCount } from '#app/features/grading/hidden'

/** What the report is about: the edition, or a rating table until the member leaves their seat. */
export const useAgreement = defineStore('agreement', () => {
  const table = shallowRef<{ name: string; table: RatingTable }>()

  watch(
    () => connection.seat,
    () => (table.value = undefined),
  )

  return {
    table,
    /** Responses that this member has yet to grade are kept from them, and so from their report. */
    isPartial: computed(() => !table.value && hiddenCount() > 0),
  }
})
