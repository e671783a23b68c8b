import { useEventListener } from '@vueuse/core'
import { ref, type Ref } from 'vue'

/** What was last selected in a box of the case. It outlasts a click on a button. */
export function useSelectedText(): Ref<string> {
  const selected = ref('')
  useEventListener(document, 'selectionchange', () => {
    const box = document.activeElement
    if (box instanceof HTMLTextAreaElement && box.closest('[data-field]'))
      selected.value = box.value.slice(box.selectionStart, box.selectionEnd).trim()
  })
  return selected
}
