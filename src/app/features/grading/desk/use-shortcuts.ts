import { useEventListener } from '@vueuse/core'

/** Whether the focused control has its own use for a key. */
function belongsToControl({ target, key }: KeyboardEvent) {
  if (!(target instanceof Element)) return false
  if (target.matches('textarea, select, input:not([type=checkbox], [type=radio])')) return true
  if (target.matches('[type=radio]') && key.startsWith('Arrow')) return true
  return target.matches('button, a, summary') && key === 'Enter'
}

/**
 * Runs the action that `actionFor` gives for a key. Dialogs and text fields keep their keys, and so
 * does the system: Ctrl+C, or AltGr+2 for `@`. Only Ctrl+Enter works from everywhere.
 */
export function useShortcuts(
  actionFor: (event: KeyboardEvent) => (() => unknown) | undefined,
): void {
  useEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || document.querySelector('dialog[open]'))
      return
    if (event.repeat && !event.key.startsWith('Arrow')) return
    const withControl = event.ctrlKey || event.metaKey
    if (event.altKey || (withControl ? event.key !== 'Enter' : belongsToControl(event))) return
    const action = actionFor(event)
    if (!action) return
    event.preventDefault()
    action()
  })
}
