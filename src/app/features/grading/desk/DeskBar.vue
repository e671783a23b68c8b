<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { onBeforeUnmount, useTemplateRef } from 'vue'
import { toastFloor } from '#app/ui/toasts'

const bar = useTemplateRef('bar')
useResizeObserver(bar, () => (toastFloor.value = bar.value?.offsetHeight ?? 0))
onBeforeUnmount(() => (toastFloor.value = 0))
</script>

<template>
  <footer ref="bar" class="row unbroken small"><slot /></footer>
</template>

<style scoped>
footer {
  position: sticky;
  bottom: 0;
  margin-top: auto;
  padding: 6px var(--space-4) 6px var(--space-2);
  border-top: 1px solid var(--line);
  background: var(--surface);
}
footer > :slotted(.hint) {
  flex: 1;
  line-height: 1.25;
}
footer :deep(kbd) {
  border-color: color-mix(in srgb, currentColor 40%, transparent);
  background: none;
}
@media (width < 900px) {
  footer.row {
    flex-wrap: wrap;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
  }
}
</style>
