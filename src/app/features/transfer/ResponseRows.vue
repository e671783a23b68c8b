<script setup lang="ts">
import { computed } from 'vue'
import { responseFields } from '#core/io/responses/responses.phrases'
import type { ResponsesPreview } from '#host/contract/tables'
import { figures } from '#app/ui/column'
import { percent, t } from '#app/ui/language'
import UiTable from '#app/ui/UiTable.vue'
import { responseImport as words } from './response-import.phrases'

const { rows } = defineProps<Pick<ResponsesPreview, 'rows'>>()

const { case_id, subject_id, confidence } = responseFields
/** The start of a response has a line of its own, under its row. */
const lines = computed(() => rows.flatMap((row) => (row.start ? [row, row.start] : [row])))
</script>

<template>
  <UiTable
    v-slot="{ row }"
    :label="t(words.firstRows)"
    :rows="lines"
    :columns="[words.where, case_id, subject_id, figures(confidence)]"
    :row-class="(row) => typeof row !== 'string' && row.start && 'continued'"
  >
    <td v-if="typeof row === 'string'" colspan="4" class="small muted prose start">{{ row }}</td>
    <template v-else>
      <th scope="row">{{ t(row.place) }}</th>
      <td>{{ row.case }}</td>
      <td class="prose">{{ row.subject }}</td>
      <td class="number">{{ percent(row.confidence / 100) }}</td>
    </template>
  </UiTable>
</template>

<style scoped>
:deep(.table .continued > *) {
  padding-bottom: 0;
  border-bottom: 0;
}
.table .start {
  padding-top: 0;
}
</style>
