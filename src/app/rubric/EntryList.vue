<script setup lang="ts" generic="Entry">
import { Plus, Trash2 } from '@lucide/vue'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import { rubric } from '#app/locales/rubric'
import UiButton from '#app/ui/UiButton.vue'

defineProps<{ label: string; blank: () => Entry; cards?: boolean }>()
defineSlots<{ default(props: { entry: Entry }): unknown }>()
const entries = defineModel<Entry[]>({ required: true })
</script>

<template>
  <ul class="plain-list stack tight" :aria-label="label">
    <li v-for="(entry, at) in entries" :key="at" :class="{ card: cards }">
      <div class="entry" :class="cards ? 'stack' : 'row'"><slot :entry /></div>
      <UiButton
        variant="quiet"
        :icon="Trash2"
        :label="t(rubric.removeFrom, { at: at + 1, list: label })"
        @click="entries = entries.toSpliced(at, 1)"
      />
    </li>
    <li>
      <UiButton
        small
        :icon="Plus"
        :label="t(rubric.addTo, { list: label })"
        @click="entries = [...entries, blank()]"
        >{{ t(common.add) }}</UiButton
      >
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  align-items: start;
  gap: var(--space-2);
}
.entry {
  flex: 1;
}
.entry.row {
  align-items: start;
}
</style>
