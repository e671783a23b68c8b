<script setup lang="ts">
import { computed } from 'vue'
import { isOwnField, withColumn, type Mapping } from '#core/io/responses/fields'
import type { ResponsesPreview } from '#host/contract/tables'
import { t } from '#app/ui/language'
import UiTable from '#app/ui/UiTable.vue'
import { responseImport as words } from './response-import.phrases'

const { fields } = defineProps<Pick<ResponsesPreview, 'columns' | 'fields'>>()
const mapping = defineModel<Mapping>({ required: true })

const isAnswer = (key: string) => !isOwnField(key) || key === 'reply' || key === 'confidence'
const groups = computed(() => [
  { name: words.aboutIt, fields: fields.filter(({ key }) => !isAnswer(key)) },
  { name: words.answer, fields: fields.filter(({ key }) => isAnswer(key)) },
])

function choose(column: number, event: Event) {
  const field = fields.find(({ key }) => key === (event.target as HTMLSelectElement).value)
  mapping.value = { ...mapping.value, columns: withColumn(mapping.value.columns, column, field) }
}
</script>

<template>
  <UiTable
    v-slot="{ row: { title, sample }, at: column }"
    :rows="columns"
    :columns="[words.column, words.holds]"
  >
    <th scope="row">
      {{ title }}
      <div v-if="sample" class="small muted clipped sample">{{ sample }}</div>
    </th>
    <td>
      <select
        :value="mapping.columns[column]"
        :class="{ muted: !mapping.columns[column] }"
        :aria-label="t(words.holdsOf, { title })"
        @change="choose(column, $event)"
      >
        <option value="">{{ t(words.skip) }}</option>
        <optgroup v-for="group in groups" :key="group.name.code" :label="t(group.name)">
          <option v-for="{ key, name } in group.fields" :key :value="key">
            {{ t(name) }}
          </option>
        </optgroup>
      </select>
    </td>
  </UiTable>
</template>

<style scoped>
:deep(table) {
  table-layout: fixed;
}
tbody th {
  overflow-wrap: anywhere;
}
.sample {
  font-weight: 400;
}
</style>
