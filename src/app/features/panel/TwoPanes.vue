<script setup lang="ts">
// A response and the work on it, side by side in a dialog. Each pane scrolls by itself.
defineProps<{ first: string; second: string }>()
</script>

<template>
  <div class="panes">
    <section class="stack" tabindex="0" :aria-label="first"><slot name="first" /></section>
    <section class="stack" tabindex="0" :aria-label="second"><slot name="second" /></section>
  </div>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-4);
  height: calc(100vh - 210px);
}
section {
  overflow: auto;
  padding: 2px var(--space-2) 2px 2px;
}
@media (width < 900px) {
  .panes {
    grid-template-columns: 1fr;
    height: auto;
  }
}
</style>
