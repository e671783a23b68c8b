<script setup lang="ts">
import { CircleAlert, CircleHelp, Eye, TriangleAlert } from '@lucide/vue'
import { ref, useId } from 'vue'

export type CellMark = 'contradiction' | 'doubt' | 'question' | 'identifier'

const props = defineProps<{
  text: string
  label: string
  readonly: boolean
  /** Left out of the Tab order. The arrows still reach it. */
  skipped?: boolean
  mark?: CellMark
  placeholder?: string
  suggest: (typed: string) => string[]
}>()
const emit = defineEmits<{
  edit: [text: string]
  step: [rows: number]
  shift: [rows: number]
  escape: []
}>()

const ICONS = {
  contradiction: CircleAlert,
  doubt: TriangleAlert,
  question: CircleHelp,
  identifier: Eye,
}
const TONES = {
  contradiction: 'tone-fail',
  doubt: 'tone-conditional',
  question: 'tone-accent',
  identifier: 'tone-conditional',
}

const id = useId()
const options = ref<string[]>([])
// Nothing is chosen until the author asks: a guessed unit must never slip in with Tab.
const active = ref(-1)

function offer(texts: string[]) {
  options.value = texts
  active.value = -1
}

function onInput(event: Event) {
  const typed = (event.target as HTMLTextAreaElement).value.replace(/\s*\n\s*/g, ' ')
  emit('edit', typed)
  offer(props.suggest(typed))
}

function accept(option: string) {
  emit('edit', option)
  offer([])
}

function onKey(event: KeyboardEvent) {
  if (event.isComposing || event.ctrlKey || event.metaKey) return
  const arrow = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0
  const chosen = options.value[active.value]
  if (chosen && event.key === 'Tab') return accept(chosen)
  if (event.key === 'Escape' && options.value.length) offer([])
  else if (event.key === 'Escape') emit('escape')
  else if (event.key === 'Enter' && chosen) accept(chosen)
  else if (event.key === 'Enter') emit('step', event.shiftKey ? -1 : 1)
  else if (!arrow || event.shiftKey) return
  else if (event.altKey) emit('shift', arrow)
  else if (options.value.length)
    active.value = Math.max(-1, Math.min(options.value.length - 1, active.value + arrow))
  else emit('step', arrow)
  event.preventDefault()
}
</script>

<template>
  <div class="cell" :class="mark && ['marked', TONES[mark]]">
    <textarea
      rows="1"
      spellcheck="false"
      :value="text"
      :readonly
      :tabindex="skipped ? -1 : undefined"
      :placeholder
      :aria-label="label"
      :aria-invalid="mark === 'contradiction' || undefined"
      aria-autocomplete="list"
      :aria-controls="options.length ? id : undefined"
      :aria-activedescendant="active < 0 ? undefined : `${id}-${active}`"
      @input="onInput"
      @keydown="onKey"
      @blur="offer([])"
    />
    <component :is="ICONS[mark]" v-if="mark" />
    <ul
      v-if="options.length"
      :id
      class="plain-list framed floating"
      role="listbox"
      :aria-label="label"
    >
      <li
        v-for="(option, at) in options"
        :id="`${id}-${at}`"
        :key="option"
        role="option"
        :aria-selected="at === active"
        @mousedown.prevent="accept(option)"
      >
        {{ option }}
      </li>
    </ul>
  </div>
</template>

<style scoped>
.cell {
  display: flex;
  align-items: center;
  height: 100%;
}
.cell:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
  anchor-name: --edited-cell;
}
textarea {
  min-width: 0;
  min-height: 0;
  padding: 5px 6px;
  border: 0;
  outline: 0;
  background: none;
  scroll-margin-block: var(--space-6);
}
.marked {
  background: var(--tone-tint);
}
.marked > svg {
  width: 13px;
  margin-right: 3px;
  color: var(--tone);
}
/* Fixed and anchored, so that the scrolling table does not clip it. */
ul {
  position: fixed;
  z-index: 5;
  padding: var(--space-1);
  background: var(--surface);
  position-anchor: --edited-cell;
  position-area: bottom span-right;
  position-try-fallbacks: flip-block;
}
li {
  padding: 3px var(--space-2);
  border-radius: 4px;
  cursor: pointer;
}
li:hover,
li[aria-selected='true'] {
  background: var(--accent-tint);
}
</style>
