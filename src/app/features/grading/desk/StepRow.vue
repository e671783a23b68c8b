<script setup lang="ts">
import type { Term } from '#app/ui/term'
import UiTerm from '#app/ui/UiTerm.vue'
import { useForm } from './marking'

defineProps<{ step: string; title: string; place?: number; term?: Term }>()

const { marking } = useForm()
</script>

<template>
  <section
    class="step"
    :class="{ active: marking.active === step, wide: !$slots.response }"
    :data-step="step"
    :aria-label="title"
    tabindex="-1"
    @focusin="marking.active = step"
  >
    <div class="stack tight response">
      <h2>
        <span v-if="place" class="muted numeric">{{ place }}</span> {{ title }}
        <UiTerm v-if="term" :term />
      </h2>
      <slot name="response" />
    </div>
    <div class="stack tight scoring"><slot /></div>
  </section>
</template>

<style scoped>
.step {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1.1fr);
  gap: var(--space-2) var(--space-4);
  padding: var(--space-3) var(--space-4);
  border-bottom: 1px solid var(--line);
  border-left: 3px solid transparent;
  outline: 0;
}
.wide {
  grid-template-columns: minmax(0, 1fr);
}
.active {
  border-left-color: var(--accent);
  background: var(--surface);
}
h2 {
  font-size: var(--size-body);
}
.active h2 {
  color: var(--accent);
}
/* Beside a long field, the score stays in view. */
.scoring {
  position: sticky;
  top: var(--space-3);
  align-self: start;
}
/* The response and its gold stay side by side, and the score takes the whole width under them. */
@media (width < 900px) {
  .step {
    gap: 6px var(--space-3);
    padding: var(--space-2) var(--space-3);
  }
  .scoring {
    display: contents;
  }
  .scoring > :deep(:not(.private)),
  .step:not(:has(.private)) .response {
    grid-column: 1 / -1;
  }
  .scoring > :deep(.private) {
    align-self: start;
  }
}
</style>
