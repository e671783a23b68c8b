<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import UiButton from './UiButton.vue'

defineProps<{
  title: string
  /** The content takes the whole area and scrolls its own panes, as an editor does. */
  fill?: boolean
  /** The way back, for a screen that lies under another. */
  back?: { to: string; label: string }
}>()
</script>

<template>
  <div class="screen filling">
    <header class="row spread">
      <div class="row heading">
        <UiButton v-if="back" variant="quiet" :icon="ArrowLeft" v-bind="back" />
        <h1 tabindex="-1">{{ title }}</h1>
        <slot name="beside" />
      </div>
      <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
    </header>
    <div v-if="fill" class="filled filling"><slot /></div>
    <div v-else class="scrolling">
      <div class="stack page"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
header {
  min-height: 56px;
  padding: var(--space-2) var(--space-5);
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
.heading {
  gap: var(--space-1) var(--space-3);
}
.filled {
  position: relative;
}
.scrolling {
  position: relative;
  flex: 1;
  overflow: auto;
}
.page {
  max-width: 1320px;
  margin: 0 auto;
  padding: var(--space-5);
}
h1 {
  outline: none;
  overflow-wrap: anywhere;
}
/* With little room the screen is one page: its heading scrolls away, and panes take their full height. */
@media (width < 900px) {
  .screen {
    position: relative;
    overflow: auto;
  }
  header {
    flex: none;
    min-height: 44px;
    padding: 6px var(--space-3);
  }
  .filled,
  .scrolling {
    flex: 1 0 auto;
    overflow: visible;
  }
  .page {
    padding: var(--space-3);
  }
}
</style>
