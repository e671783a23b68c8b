<script setup lang="ts">
import { MailOpen } from '@lucide/vue'
import { refAutoReset, useEventListener } from '@vueuse/core'
import { useRoute } from 'vue-router'
import { packetPhrases } from '#core/features/packets/packets.phrases'
import { Refusal } from '#core/lib/text/problem'
import { useWorkspace } from '#app/data/workspace'
import { onOpenedFile } from '#app/shell/opened-files'
import { t } from '#app/ui/language'
import { showFailure } from '#app/ui/toasts'
import { useArrivals } from './arrivals'
import { isPacket } from './attachments'
import { packets } from './packets.phrases'

// A packet opens wherever in the window it is dropped, and when it is double-clicked outside it.

const arrivals = useArrivals()
const workspace = useWorkspace()
const route = useRoute()
/** `dragover` repeats while a file is held over the window, and nothing reliable marks its end. */
const hovering = refAutoReset(false, 400)

/** Elsewhere the file may be for a drop zone of that screen: its name is unknown until it falls. */
const expectsPackets = () => !workspace.open || route.path === '/packets'
const filesIn = ({ dataTransfer }: DragEvent) => [...(dataTransfer?.files ?? [])]

onOpenedFile((path) => arrivals.receive([path]))

useEventListener('dragover', (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return
  event.preventDefault()
  hovering.value = expectsPackets()
})

useEventListener(
  'drop',
  (event) => {
    hovering.value = false
    const files = filesIn(event)
    if (!files.some((file) => expectsPackets() || isPacket(file))) return
    event.preventDefault()
    event.stopPropagation()
    void arrivals.receive(files)
  },
  { capture: true },
)

// The browser would show a file that nothing took, in place of the app.
useEventListener('drop', (event) => {
  if (event.defaultPrevented || !filesIn(event).length) return
  event.preventDefault()
  showFailure(new Refusal(packetPhrases.notOurs))
})
</script>

<template>
  <div v-if="hovering" class="row drop"><MailOpen />{{ t(packets.dropHere) }}</div>
</template>

<style scoped>
.drop {
  position: fixed;
  inset: var(--space-3);
  z-index: 10;
  justify-content: center;
  gap: var(--space-3);
  border: 2px dashed var(--accent);
  border-radius: var(--radius-large);
  background: color-mix(in srgb, var(--accent-tint) 94%, transparent);
  color: var(--accent);
  font-size: var(--size-title);
  font-weight: 600;
  pointer-events: none;
}
.drop svg {
  width: 28px;
  height: 28px;
}
</style>
