<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { onUnmounted } from 'vue'
import { useWorkspace } from '#app/data/workspace'
import CommandPalette from './CommandPalette.vue'
import { panel, showHelp, showKeys, showPalette } from './guidance'
import HelpDialog from './HelpDialog.vue'
import KeySheet from './KeySheet.vue'

const workspace = useWorkspace()

function actionFor({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent) {
  // AltGr arrives as Ctrl+Alt, and types a character.
  if (altKey) return undefined
  if (!ctrlKey && !metaKey) return key === 'F1' ? showHelp : undefined
  if (key === '/') return showKeys
  return key.toLowerCase() === 'k' && !shiftKey ? showPalette : undefined
}

// Taken on the way down, because Monaco has its own use for all three.
useEventListener(
  'keydown',
  (event) => {
    const action = actionFor(event)
    if (!action) return
    event.preventDefault()
    event.stopPropagation()
    action()
  },
  { capture: true },
)

const close = () => (panel.value = undefined)
onUnmounted(close)
</script>

<template>
  <CommandPalette v-if="panel === 'palette' && workspace.open" @close="close" />
  <HelpDialog v-else-if="panel === 'help'" @close="close" />
  <KeySheet v-else-if="panel === 'keys'" @close="close" />
</template>
