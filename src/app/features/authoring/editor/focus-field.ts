import type { FieldName } from '#core/features/authoring/fields'
import type { Obstacle } from '#core/features/authoring/readiness'

export interface Passage {
  text: string
  start: number
}

/** Scrolls the form to a field, and puts the cursor on a passage of it or in its first empty box. */
export function focusField(field: FieldName, passage?: Passage): void {
  const frame = document.querySelector(`[data-field="${field}"]`)
  if (!frame) return
  frame.scrollIntoView({ block: 'nearest' })
  const boxes = [...frame.querySelectorAll('textarea')]
  const box = boxes.find(({ value }) => (passage ? value.includes(passage.text) : !value))
  ;(box ?? frame.querySelector<HTMLElement>('textarea, input, select, summary'))?.focus()
  if (!box || !passage) return
  const { text, start } = passage
  // An offset counts from the start of the section, which a cell of the grid is only a part of.
  const at = box.value.startsWith(text, start) ? start : box.value.indexOf(text)
  box.setSelectionRange(at, at + text.length)
}

/** Scrolls the checks to one of their sections, and focuses the first thing to do there. */
export function focusCheck(about: Obstacle['about'] | 'refusal'): void {
  const section = document.querySelector(`[data-check="${about}"]`)
  const first = (selector: string) => section?.querySelector<HTMLElement>(selector)
  ;(first('[data-leave]') ?? first('[data-replace], fieldset button, li button'))?.focus()
  section?.scrollIntoView({ block: 'start' })
}
