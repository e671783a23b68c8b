/** Puts the focus on the screen's heading, so that Tab goes on from there and a reader says it. */
export function focusScreen(): void {
  const main = document.querySelector('main')
  const target = main?.querySelector('h1') ?? main
  target?.focus()
}

/** Whether the focus is nowhere, or still on the rail. Elsewhere, a screen or the user put it there. */
export function isFocusAstray(): boolean {
  return !document.activeElement?.closest('main, dialog')
}
