<script setup lang="ts">
import { computed } from 'vue'
import { sumOf } from '#core/lib/collections'
import { t } from '#app/ui/language'
import UiTabs from '#app/ui/UiTabs.vue'
import { editorPhrases as phrases } from '../editor.phrases'
import ChecksPanel from '../editor/ChecksPanel.vue'
import RefusalNotice from '../editor/RefusalNotice.vue'
import { useEditor } from '../editor/use-editor'
import ReviewPanel from '../review/ReviewPanel.vue'

const { side, checks, triedToSend, isHindered } = useEditor()

const open = computed(() => {
  const { obstacles, warnings, lookalikes } = checks
  return (
    sumOf(obstacles.value, ({ count }) => count) + warnings.value.length + lookalikes.value.length
  )
})
const options = computed(() => [
  { value: 'checks' as const, label: t(phrases.checks, { count: open.value }) },
  { value: 'review' as const, label: t(phrases.review) },
])
</script>

<template>
  <aside class="filling" data-pane :aria-label="t(phrases.side)">
    <div class="row head"><UiTabs v-model="side" :label="t(phrases.side)" :options /></div>
    <RefusalNotice v-if="side === 'checks' && triedToSend && isHindered" />
    <div v-show="side === 'checks'" class="body"><ChecksPanel /></div>
    <div v-if="side === 'review'" class="body"><ReviewPanel /></div>
  </aside>
</template>

<style scoped>
.head {
  min-height: 45px;
  padding: 0 var(--space-4);
  border-bottom: 1px solid var(--line);
}
.body {
  position: relative;
  flex: 1;
  overflow: auto;
  padding: var(--space-3) var(--space-4) var(--space-6);
}
@media (width < 900px) {
  .body {
    overflow: visible;
  }
}
</style>
