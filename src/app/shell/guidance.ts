import { onScopeDispose, ref, shallowReactive } from 'vue'
import { CHECK_QUERY } from '#host/contract/support'
import type { Command, Help } from './screens'

/** Which of the shell's own dialogs is open. */
export const panel = ref<'palette' | 'help' | 'keys'>()

export const aboutShown = ref(false)
export const checkShown = ref(location.search === CHECK_QUERY)

export function showPalette(): void {
  // Going elsewhere from under a dialog would lose what is typed in it.
  if (panel.value || !document.querySelector('dialog:modal')) panel.value = 'palette'
}

export function showHelp(): void {
  panel.value = 'help'
}

export function showKeys(): void {
  panel.value = 'keys'
}

export function showAbout(): void {
  aboutShown.value = true
}

export function showCheck(): void {
  panel.value = undefined
  checkShown.value = true
}

/** What the views now on screen have declared, outermost first. */
export const declared = {
  help: shallowReactive(new Set<() => Help | undefined>()),
  commands: shallowReactive(new Set<() => Command[]>()),
}

function whileShown<Item>(items: Set<Item>, item: Item) {
  items.add(item)
  onScopeDispose(() => items.delete(item))
}

/** Gives a tab or a view its own help, in place of its screen's. */
export function useHelp(help: () => Help | undefined): void {
  whileShown(declared.help, help)
}

/** Offers a view's actions at the top of the palette. Give `false` for one that cannot be done now. */
export function useCommands(commands: () => (Command | false)[]): void {
  whileShown(declared.commands, () => commands().filter((command) => command !== false))
}
