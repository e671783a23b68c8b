<script setup lang="ts">
import { BetweenHorizontalEnd, BetweenVerticalEnd, ListX, Trash2 } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import type { CellPlace } from '#core/io/intake/grid'
import type { Variable } from '#core/model/pack-parts.schema'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import { grid as phrases } from './plant.phrases'

export type GridTool = 'insertRow' | 'removeRow' | 'insertColumn' | 'removeColumn'

const { place } = defineProps<{ place?: CellPlace; usual: Variable[] }>()
const emit = defineEmits<{ add: [name: string]; use: [tool: GridTool, place: CellPlace] }>()

const TOOLS = [
  { name: 'insertRow', icon: BetweenHorizontalEnd, applies: () => place },
  { name: 'removeRow', icon: ListX, applies: () => place?.row },
  { name: 'insertColumn', icon: BetweenVerticalEnd, applies: () => place },
  { name: 'removeColumn', icon: Trash2, applies: () => place?.column },
] as const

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
      <IconButton
        v-for="{ name, icon, applies } in TOOLS"
        :key="name"
        :icon
        :label="t(phrases[name])"
        :disabled="!applies()"
        @click="place && emit('use', name, place)"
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
