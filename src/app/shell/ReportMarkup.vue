<script setup lang="ts">
import { h, reactive, type VNode } from 'vue'
import type { Drill } from '#core/features/agreement/drill'
import type { Markup } from '#core/features/agreement/view/markup'
import LongRows from './LongRows.vue'

const PAGE = 30

const { parts } = defineProps<{ parts: Markup[] }>()
const emit = defineEmits<{ open: [drill: Drill] }>()

function nodeOf(part: Markup | string): VNode | string {
  if (typeof part === 'string') return part
  const { tag, attributes, children, drill } = part
  if (tag === 'details') return foldedOf(part)
  if (tag === 'tbody' && children.length > PAGE)
    return h(LongRows, { rows: children, size: PAGE, draw: nodeOf })
  // A table that scrolls sideways must be within the keyboard's reach.
  const scrolls = attributes.class === 'report-scroll' && { tabindex: 0 }
  return h(tag, { ...attributes, ...scrolls, ...(drill && opener(drill)) }, children.map(nodeOf))
}

/** By their titles, so that one stays open when the figures are redrawn. */
const opened = reactive(new Set<string>())

/** What is folded is not drawn until it is opened. */
function foldedOf({ attributes, children }: Markup) {
  const title = JSON.stringify(children[0])
  const open = opened.has(title)
  const onToggle = ({ newState }: ToggleEvent) =>
    newState === 'open' ? opened.add(title) : opened.delete(title)
  return h(
    'details',
    { ...attributes, open, onToggle },
    (open ? children : children.slice(0, 1)).map(nodeOf),
  )
}

/** A table's cell or a picture's mark, made to work as a button. */
function opener(drill: Drill) {
  return {
    role: 'button',
    tabindex: 0,
    onClick: () => emit('open', drill),
    onKeydown(event: KeyboardEvent) {
      if (event.key !== 'Enter' && event.key !== ' ') return
      event.preventDefault()
      emit('open', drill)
    },
  }
}

const Parts = () => parts.map(nodeOf)
</script>

<template>
  <div class="report"><Parts /></div>
</template>

<style>
@import '../../core/features/agreement/view/report.css';

.report {
  --report-ink: var(--text);
  --report-muted: var(--muted);
  --report-line: var(--line);
  --report-paper: var(--surface);
  --report-accent: var(--accent);
  --report-good: var(--pass);
  --report-warn: var(--conditional);
  --report-bad: var(--fail);
}
.report > :first-child {
  margin-top: 0;
}
.report [role='button'] {
  cursor: pointer;
}
.report span[role='button']:hover,
.report :is(li, td:first-child) > span[role='button'] {
  text-decoration: underline var(--line-strong);
  text-underline-offset: 3px;
}
.report span[role='button']:hover {
  text-decoration-color: var(--accent);
}
.report g[role='button']:hover rect {
  stroke: var(--accent);
}
.report g[role='button']:hover line {
  stroke-width: 4;
}
.report :is(.report-table, .report-pictures) {
  content-visibility: auto;
  contain-intrinsic-size: auto 400px;
  overflow-clip-margin: var(--space-2);
}
</style>
