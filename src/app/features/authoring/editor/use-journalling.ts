import { useIntervalFn } from '@vueuse/core'
import { watch } from 'vue'
import { onBeforeRouteLeave, onBeforeRouteUpdate } from 'vue-router'
import { useDrafts } from '#app/data/drafts'
import { connection } from '#app/data/host/client'
import { notify, showFailure } from '#app/ui/toasts'
import { editorPhrases as phrases } from '../editor.phrases'
import type { Editor } from './use-editor'

const JOURNAL_EVERY_MS = 3 * 60_000

/** Keeps the editor and the journal in step. The draft is on the disk whatever happens here. */
export function useJournalling(editor: Editor): void {
  const ignore = () => undefined
  useIntervalFn(() => editor.apply().catch(ignore), JOURNAL_EVERY_MS)
  watch(
    () => connection.revision,
    () => editor.reload().catch(ignore),
  )

  async function leave() {
    if (await editor.apply().catch(showFailure)) notify(phrases.leftUnapplied)
    // A failure is shown by autosave, which goes on trying.
    await useDrafts().flush().catch(ignore)
  }
  onBeforeRouteLeave(leave)
  onBeforeRouteUpdate(leave)
}
