<script setup lang="ts">
import { CircleQuestionMark } from '@lucide/vue'
import { ref, useId } from 'vue'
import { common } from './common.phrases'
import { t } from './language'
import type { Term } from './term'

// Explains a word where it stands. The slot holds the word as the sentence has it; without one, a
// small question mark follows a label or a heading.
defineProps<{ term: Term }>()

const id = useId()
const open = ref(false)
</script>

<template>
  <span class="term" :style="{ '--anchor': `--term-${id}` }">
    <button
      type="button"
      class="text-button"
      :class="$slots.default ? 'word' : 'mark'"
      :popovertarget="id"
      :aria-label="$slots.default ? undefined : t(common.whatIs, { term: term.name })"
      @click.stop
    >
      <slot><CircleQuestionMark /></slot>
    </button>
    <span :id popover role="status" class="card" @toggle="open = $event.newState === 'open'">
      <template v-if="open">
        <strong>{{ t(term.name) }}</strong>
        {{ t(term.meaning) }}
      </template>
    </span>
  </span>
</template>

<style scoped>
button {
  text-align: inherit;
  cursor: help;
  anchor-name: var(--anchor);
}
.word {
  text-decoration: underline dotted var(--muted);
  text-underline-offset: 3px;
}
.mark {
  display: inline-flex;
  padding: 2px;
  border-radius: 50%;
  color: var(--muted);
  vertical-align: -3px;
}
.mark svg {
  width: 14px;
  height: 14px;
}
button:hover {
  color: var(--accent);
}
[popover] {
  inset: auto;
  width: 300px;
  margin: var(--space-1);
  padding: var(--space-3);
  font-size: 13px;
  font-weight: 400;
  text-align: left;
  white-space: normal;
  position-anchor: var(--anchor);
  position-area: bottom span-all;
  position-try-fallbacks: flip-block;
}
strong {
  display: block;
}
</style>
