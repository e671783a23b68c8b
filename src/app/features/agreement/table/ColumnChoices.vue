<script setup lang="ts">
import { computed } from 'vue'
import { FIELDS, type Field, type TableMapping } from '#core/features/agreement/table/mapping'
import { t } from '#app/ui/language'
import UiField from '#app/ui/UiField.vue'
import UiTable from '#app/ui/UiTable.vue'
import { mapping as phrases } from '../agreement.phrases'

const PREVIEW_ROWS = 3

const { rows, raters } = defineProps<{ rows: string[][]; raters: string[] }>()
const mapping = defineModel<TableMapping>({ required: true })

/** The mapping is replaced, never changed in place, so that it stays plain enough for a worker. */
const part = <Name extends keyof TableMapping>(name: Name) =>
  computed({
    get: () => mapping.value[name],
    set: (value) => (mapping.value = { ...mapping.value, [name]: value }),
  })
const [header, columns, scoreColumns, judges] = [
  part('header'),
  part('columns'),
  part('scoreColumns'),
  part('judges'),
]

const titles = computed(() =>
  (rows[header.value] ?? []).map((title, at) => title || t(phrases.column, { number: at + 1 })),
)
const unmapped = computed(() =>
  [...titles.value.keys()].filter((at) => !Object.values(columns.value).includes(at)),
)

function choose(field: Field, event: Event) {
  const { value } = event.target as HTMLSelectElement
  columns.value = { ...columns.value, [field]: value === '' ? undefined : Number(value) }
}
</script>

<template>
  <UiTable
    v-slot="{ row }"
    class="small preview"
    :label="t(phrases.preview)"
    :rows="rows.slice(header + 1, header + 1 + PREVIEW_ROWS)"
    :columns="titles"
  >
    <td v-for="at in titles.keys()" :key="at">{{ row[at] }}</td>
  </UiTable>
  <div class="columns fields">
    <UiField v-slot="control" :label="t(phrases.header)">
      <select v-model="header" v-bind="control">
        <option v-for="at in rows.keys()" :key="at" :value="at">{{ at + 1 }}</option>
      </select>
    </UiField>
    <UiField v-for="field in FIELDS" v-slot="control" :key="field" :label="t(phrases[field])">
      <select v-bind="control" :value="columns[field] ?? ''" @change="choose(field, $event)">
        <option value="">{{ t(phrases.noColumn) }}</option>
        <option v-for="(title, at) in titles" :key="at" :value="at">{{ title }}</option>
      </select>
    </UiField>
  </div>
  <fieldset v-if="columns.score === undefined">
    <legend>
      {{ t(phrases.scoreColumns, { each: columns.rater === undefined ? 'rater' : 'criterion' }) }}
    </legend>
    <div class="row ticks">
      <label v-for="at in unmapped" :key="at" class="choice"
        ><input v-model="scoreColumns" type="checkbox" :value="at" />{{ titles[at] }}</label
      >
    </div>
  </fieldset>
  <fieldset v-if="columns.rater_kind === undefined && raters.length">
    <legend>{{ t(phrases.judges) }}</legend>
    <div class="row ticks">
      <label v-for="rater in raters" :key="rater" class="choice"
        ><input v-model="judges" type="checkbox" :value="rater" />{{ rater }}</label
      >
    </div>
  </fieldset>
</template>

<style scoped>
.preview {
  flex: none;
}
.fields {
  --column: 165px;
}
.ticks {
  column-gap: var(--space-5);
}
</style>
