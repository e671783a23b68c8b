<script setup lang="ts" generic="Entry">
import { Plus, Trash2 } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import { message } from '#core/lib/text/message'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import { rubric } from './packs.phrases'

const { label, blank } = defineProps<{ label: string; blank: () => Entry; cards?: boolean }>()
defineSlots<{ default(props: { entry: Entry }): unknown }>()
const entries = defineModel<Entry[]>({ required: true })

const list = useTemplateRef('list')

/** Past the last entry is the button that adds one. */
async function focusEntry(at: number) {
  await nextTick()
  list.value?.children[at]?.querySelector<HTMLElement>('input, textarea, button')?.focus()
}

function add() {
  void focusEntry(entries.value.push(blank()) - 1)
}

// The list is changed in place, so that undo still reaches it from another tab.
function remove(at: number) {
  const held = entries.value
  const removed = held.splice(at, 1)
  notify(message(rubric.removedFrom, { list: label }), {
    label: common.undo,
    run: () => held.splice(at, 0, ...removed),
  })
  void focusEntry(at)
}
</script>

<template>
  <ul ref="list" class="plain-list stack tight" :aria-label="label">
    <li v-for="(entry, at) in entries" :key="at" class="row unbroken top" :class="{ card: cards }">
      <div class="grow" :class="cards ? 'stack' : 'row top'"><slot :entry /></div>
      <UiButton
        variant="quiet"
        :icon="Trash2"
        :label="t(rubric.removeFrom, { at: at + 1, list: label })"
        @click="remove(at)"
      />
    </li>
    <li>
      <UiButton small :icon="Plus" :label="t(rubric.addTo, { list: label })" @click="add">{{
        t(common.add)
      }}</UiButton>
    </li>
  </ul>
</template>
