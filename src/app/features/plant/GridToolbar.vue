<script setup lang="ts">
import { BetweenHorizontalEnd, BetweenVerticalEnd, ListX, Trash2 } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import type { CellPlace } from '#core/io/intake/grid'
import type { Variable } from '#core/model/pack-parts.schema'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { grid as phrases } from './plant.phrases'

defineProps<{ place?: CellPlace; usual: Variable[] }>()
const emit = defineEmits<{
  add: [name: string]
  insertRow: []
  removeRow: []
  insertColumn: []
  removeColumn: []
}>()

function add(event: Event) {
  const list = event.target as HTMLSelectElement
  emit('add', list.value)
  list.value = ''
}

const tools = useTemplateRef('tools')
// Tab would pass through other cells on the way here, and the buttons act on the last one.
defineExpose({ focus: () => tools.value?.querySelector('button')?.focus() })
</script>

<template>
  <div class="row spread">
    <select v-if="usual.length" class="small" :aria-label="t(phrases.addUsual)" @change="add">
      <option value="">{{ t(phrases.addUsual) }}</option>
      <option v-for="{ name } in usual" :key="name.en">{{ t(name) }}</option>
    </select>
    <div ref="tools" class="tools">
      <UiButton
        small
        variant="quiet"
        :icon="BetweenHorizontalEnd"
        :label="t(phrases.insertRow)"
        :disabled="!place"
        @click="emit('insertRow')"
      />
      <UiButton
        small
        variant="quiet"
        :icon="ListX"
        :label="t(phrases.removeRow)"
        :disabled="!place?.row"
        @click="emit('removeRow')"
      />
      <UiButton
        small
        variant="quiet"
        :icon="BetweenVerticalEnd"
        :label="t(phrases.insertColumn)"
        :disabled="!place"
        @click="emit('insertColumn')"
      />
      <UiButton
        small
        variant="quiet"
        :icon="Trash2"
        :label="t(phrases.removeColumn)"
        :disabled="!place?.column"
        @click="emit('removeColumn')"
      />
    </div>
  </div>
</template>

<style scoped>
select {
  width: 224px;
  min-height: 26px;
  padding-block: 2px;
}
.tools {
  display: flex;
  margin-left: auto;
}
</style>
