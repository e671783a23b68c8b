import type { Directive } from 'vue'

/**
 * `v-focus` gives a control, or the first one inside an element, the focus when it appears. Outside
 * a dialog, the browser honours `autofocus` only once in a page's life.
 */
export const vFocus: Directive<HTMLElement, boolean | undefined> = {
  mounted(element, { value = true }) {
    if (value)
      (element.querySelector<HTMLElement>('input, select, textarea, button') ?? element).focus()
  },
}
