<script setup lang="ts">
import { computed } from 'vue'
import { isCompact } from '#app/ui/compact'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { editorPhrases as phrases } from '../editor.phrases'
import { formPhrases } from '../form.phrases'
import { focusPane } from './panes'
import { useEditor } from './use-editor'

// In a small window the panes make one long page. These jump along it.

const { view } = useEditor()
const names = computed(() => {
  const hasHalves = view.value === 'form' || view.value === 'source'
  const halves = hasHalves ? [formPhrases.publicCase, formPhrases.gold] : []
  if (!isCompact.value) return halves
  return [...(hasHalves ? halves : [phrases[view.value]]), phrases.side]
})
</script>

<template>
  <nav v-if="names.length" class="row" :aria-label="t(phrases.panes)">
    <UiButton
      v-for="(name, place) in names"
      :key="name.code"
      small
      variant="quiet"
      @click="focusPane(place)"
      >{{ t(name) }}</UiButton
    >
  </nav>
</template>

<style scoped>
@media (width < 900px) {
  nav {
    position: sticky;
    top: 0;
    z-index: 2;
    padding: 2px var(--space-2);
    border-block: 1px solid var(--line);
    background: var(--surface);
  }
}
</style>
