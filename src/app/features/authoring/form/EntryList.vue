<script setup lang="ts" generic="Entry">
import { Plus, X } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'

const {
  entries,
  blank,
  most = Infinity,
} = defineProps<{
  entries: Entry[]
  blank: () => Entry
  /** What one entry is called. */
  name: string
  most?: number
}>()
const emit = defineEmits<{ edit: [entries: Entry[]] }>()
defineSlots<{
  default(slot: { entry: Entry; label: string; set: (entry: Entry) => void }): unknown
}>()

const { goldLocked } = useEditor()
const list = useTemplateRef('list')
const adder = useTemplateRef('adder')

async function add() {
  emit('edit', [...entries, blank()])
  await nextTick()
  list.value?.lastElementChild?.querySelector('textarea')?.focus()
}

async function remove(at: number) {
  emit('edit', entries.toSpliced(at, 1))
  await nextTick()
  ;(list.value?.children[at]?.querySelector('textarea') ?? adder.value?.$el)?.focus()
}

/** Enter goes down the boxes, as in a spreadsheet, and past the last one starts an entry. */
function goOn(event: KeyboardEvent) {
  const box = event.target
  // A list inside an entry has had its turn already.
  if (!(box instanceof HTMLTextAreaElement) || event.defaultPrevented || event.isComposing) return
  event.preventDefault()
  const boxes = [...(list.value?.querySelectorAll<HTMLElement>('textarea, input') ?? [])]
  const next = boxes[boxes.indexOf(box) + 1]
  if (next) next.focus()
  else if (box.value.trim() && !goldLocked.value && entries.length < most) void add()
}
</script>

<template>
  <div class="stack snug">
    <ul v-if="entries.length" ref="list" class="plain-list stack tight" @keydown.enter.exact="goOn">
      <li v-for="(entry, at) in entries" :key="at" class="row unbroken top">
        <div class="stack snug grow entry">
          <slot
            :entry
            :label="`${name} ${at + 1}`"
            :set="(changed: Entry) => emit('edit', entries.with(at, changed))"
          />
        </div>
        <IconButton
          v-if="!goldLocked"
          :icon="X"
          :label="t(phrases.removeEntry, { name: `${name} ${at + 1}` })"
          @click="remove(at)"
        />
      </li>
    </ul>
    <span v-else-if="goldLocked" class="muted">–</span>
    <UiButton
      v-if="!goldLocked && entries.length < most"
      ref="adder"
      class="add"
      small
      variant="quiet"
      :icon="Plus"
      :label="t(phrases.addEntry, { name })"
      @click="add"
      >{{ name }}</UiButton
    >
  </div>
</template>

<style scoped>
li {
  gap: 2px;
}
/* A rule down the side holds together an entry of several boxes. */
.entry:has(> :nth-child(2)) {
  padding-left: var(--space-2);
  border-left: 2px solid var(--private-line);
}
.add {
  align-self: start;
  color: var(--accent);
}
</style>
