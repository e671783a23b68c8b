import { useEventListener } from '@vueuse/core'
import { paging } from '#app/ui/controls.phrases'
import type { KeyGroup } from './screens'

/** For the sheet of keys of a screen that calls `useTabKeys`. */
export const TAB_KEYS: KeyGroup = {
  title: paging.tabs,
  rows: [
    { keys: ['Alt+1', 'Alt+2'], does: paging.toTab },
    { keys: ['←', '→'], does: paging.nextTab },
  ],
}

/** Alt and a digit go to that tab. In a text box they may type a sign such as @, so there they do not. */
export function useTabKeys<Tab>(tabs: () => readonly Tab[], go: (tab: Tab) => unknown): void {
  useEventListener('keydown', (event) => {
    const tab = tabs()[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1]
    if (tab === undefined || !event.altKey || event.ctrlKey || event.metaKey) return
    if (document.querySelector('dialog:modal, :focus:read-write')) return
    event.preventDefault()
    go(tab)
  })
}
