import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { GlossaryRow } from '#core/features/anonymize/glossary'
import { sameContent } from '#core/lib/text/fingerprint'
import type { GlossaryEntry } from '#core/model/privacy.schema'
import { connection, host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import { showFailure } from '#app/ui/toasts'

/** The workspace's private names. It follows the journal, and is empty for a mere reviewer. */
export const useGlossary = defineStore('glossary', () => {
  const workspace = useWorkspace()
  const held = shallowRef<{ seat?: string; rows: GlossaryRow[] }>()
  const canEdit = computed(() => workspace.can('author', 'committee'))

  async function refresh() {
    const { seat } = connection
    if (held.value?.seat !== seat) held.value = undefined
    if (!seat) return
    const rows = canEdit.value ? await host.anonymizer.glossary() : []
    // The same array spares the scanner indexing it again.
    if (seat === connection.seat && !sameContent(held.value?.rows, rows))
      held.value = { seat, rows }
  }

  watch(
    () => [connection.seat, connection.revision],
    () =>
      refresh().catch(
        (error: unknown) => connection.seat && !connection.unseated && showFailure(error),
      ),
    { immediate: true },
  )

  return {
    /** Undefined until it has been read. */
    rows: computed(() => held.value?.rows),
    canEdit,
    save: (entry: GlossaryEntry & { key?: string }) =>
      host.anonymizer.saveTerm(entry).then(refresh),
    remove: (key: string) => host.anonymizer.removeTerm(key).then(refresh),
  }
})
