<script setup lang="ts">
import { computed } from 'vue'

const {
  text,
  marks = [],
  rows = 1,
} = defineProps<{
  text: string
  label: string
  /** Says what a lesser box holds, once its placeholder has gone. */
  caption?: string
  placeholder?: string
  readonly?: boolean
  rows?: number
  /** Passages to underline, in order. */
  marks?: { start: number; end: number }[]
}>()
const emit = defineEmits<{ edit: [text: string] }>()

// A textarea cannot style its text, so an invisible copy that lies over it carries the marks.
const pieces = computed(() =>
  marks.map(({ start, end }, at) => {
    const from = marks[at - 1]?.end ?? 0
    return { before: text.slice(from, start), marked: text.slice(Math.max(from, start), end) }
  }),
)
</script>

<template>
  <div class="box" :class="{ 'captioned small': caption }">
    <span v-if="caption" class="muted" aria-hidden="true">{{ caption }}</span>
    <textarea
      :value="text"
      :aria-label="label"
      :placeholder="readonly ? undefined : placeholder"
      :readonly
      :style="{ minHeight: `calc(${rows}lh + 12px)` }"
      @input="emit('edit', ($event.target as HTMLTextAreaElement).value)"
    />
    <div v-if="pieces.length" class="copy" aria-hidden="true">
      <template v-for="({ before, marked }, at) in pieces" :key="at"
        >{{ before }}<mark>{{ marked }}</mark></template
      ><span>{{ text.slice(marks.at(-1)?.end) }}</span>
    </div>
  </div>
</template>

<style scoped>
.box {
  position: relative;
  min-width: 0;
}
.captioned {
  display: grid;
  grid-template-columns: 58px minmax(0, 1fr);
  align-items: baseline;
  gap: var(--space-1);
}
textarea:read-only {
  border-color: var(--line);
}
.copy {
  position: absolute;
  inset: 0;
  overflow: hidden;
  padding: 6px 10px;
  color: transparent;
  white-space: pre-wrap;
  overflow-wrap: break-word;
  pointer-events: none;
}
mark {
  background: color-mix(in srgb, var(--conditional) 14%, transparent);
  color: transparent;
  text-decoration: underline wavy var(--conditional);
  text-decoration-skip-ink: none;
}
</style>
