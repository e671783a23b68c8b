/** The editor's panes in their order: the one or two of the view, and then the checks. */
const panes = () => [...document.querySelectorAll<HTMLElement>('[data-pane]')]

const CONTROL = '.native-edit-context, .monaco-editor textarea, textarea, select, input, button'
const PASSED_OVER = ':disabled, .term *, [role=radiogroup] :not(:checked)'
const lastFocus = new WeakMap<Element, HTMLElement>()

/** Gives a pane the focus, where it last had it. A negative `place` counts from the end. */
export function focusPane(place: number): void {
  const pane = panes().at(place)
  if (!pane) return
  const last = lastFocus.get(pane)
  const controls = [...pane.querySelectorAll<HTMLElement>(CONTROL)]
  const first = controls.find(
    (it) => it.tabIndex >= 0 && !it.matches(PASSED_OVER) && it.checkVisibility(),
  )
  if (last?.isConnected && last.checkVisibility()) last.focus()
  else (first ?? pane).focus()
}

export function focusNextPane(step: 1 | -1): void {
  const all = panes()
  const { activeElement } = document
  const at = all.findIndex((pane) => pane.contains(activeElement))
  const pane = all[at]
  if (pane && activeElement instanceof HTMLElement) lastFocus.set(pane, activeElement)
  focusPane(pane ? (at + step) % all.length : Math.min(step, 0))
}
