import { useMutationObserver } from '@vueuse/core'
import { watch } from 'vue'
import { useRoute } from 'vue-router'

/**
 * A link may name a text on the screen that it leads to, as `state: { find }`, which keeps the text
 * out of the address. Once that is drawn, it takes the focus.
 */
export function useSoughtText(): void {
  const route = useRoute()
  let sought: string | undefined
  watch(
    () => route.fullPath,
    () => (sought = (history.state as { find?: string } | null)?.find),
  )
  useMutationObserver(document.body, () => sought && reveal(sought) && (sought = undefined), {
    childList: true,
    subtree: true,
  })
}

function reveal(text: string): boolean {
  const textOf = (one: HTMLElement) => ('value' in one ? String(one.value) : one.textContent)
  const found = [
    ...document.querySelectorAll<HTMLElement>('main :is(h3, dd, input, textarea)'),
  ].find((one) => !one.closest('dialog') && textOf(one).trim().startsWith(text))
  if (!found) return false
  if (found.tabIndex < 0) found.tabIndex = -1
  requestAnimationFrame(() => {
    found.scrollIntoView({ block: 'center' })
    found.focus({ focusVisible: true } as FocusOptions)
  })
  return true
}
