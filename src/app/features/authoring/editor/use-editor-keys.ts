import { useEventListener } from '@vueuse/core'
import { focusNextPane } from './panes'
import type { Editor } from './use-editor'

const OWN_UNDO =
  '.monaco-editor, dialog, aside :is(input[type=text], input:not([type]), textarea), [data-own-undo]'

export function useEditorKeys(editor: Editor): void {
  useUndoKeys(editor)
  // Captured, since Monaco has uses of its own for these keys.
  useEventListener(
    'keydown',
    (event) => {
      if (!['F6', 'F8'].includes(event.key) || document.querySelector('dialog:modal')) return
      event.preventDefault()
      event.stopPropagation()
      if (event.key === 'F6') focusNextPane(event.shiftKey ? -1 : 1)
      else void editor.showObstacle()
    },
    { capture: true },
  )
}

/** One undo for the whole case. Monaco, dialogs and comment boxes keep their own. */
function useUndoKeys(editor: Editor): void {
  function run(event: Event, command?: 'undo' | 'redo') {
    const hasItsOwn = (event.target as Element).closest?.(OWN_UNDO)
    if (!command || hasItsOwn || editor.readonly.value) return
    event.preventDefault()
    editor[command]()
  }
  useEventListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return
    const key = event.key.toLowerCase()
    if (key === 'y' || key === 'z') run(event, key === 'y' || event.shiftKey ? 'redo' : 'undo')
  })
  // The Edit menu arrives this way.
  useEventListener('beforeinput', (event) => {
    if (event.inputType.startsWith('history'))
      run(event, event.inputType === 'historyUndo' ? 'undo' : 'redo')
  })
}
