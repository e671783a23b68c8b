import { computed } from 'vue'
import type { GlossaryEntry } from '#core/model/privacy.schema'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { defineMemberStore } from '#app/data/member-store'
import { steady } from '#app/data/steady'
import { useWorkspace } from '#app/data/workspace'

/** The workspace's private names. It follows the journal, and is empty for a mere reviewer. */
export const useGlossary = defineMemberStore('glossary', () => {
  const workspace = useWorkspace()
  const canEdit = computed(() => workspace.can('author', 'committee'))
  const answer = useAnswer(
    () => canEdit.value,
    async (mayRead) => (mayRead ? host.anonymizer.glossary() : []),
  )

  return {
    /** Undefined until it has been read. The same array spares the scanner indexing it again. */
    rows: steady(() => answer.value),
    error: computed(() => answer.error),
    canEdit,
    save: (entry: GlossaryEntry & { key?: string }) =>
      host.anonymizer.saveTerm(entry).then(answer.refresh),
    remove: (key: string) => host.anonymizer.removeTerm(key).then(answer.refresh),
  }
})
