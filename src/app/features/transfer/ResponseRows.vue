<script setup lang="ts">
import { responseFields } from '#core/io/responses/responses.phrases'
import type { ResponsesPreview } from '#host/contract/tables'
import { percent, t } from '#app/ui/language'
import { responseImport as words } from './response-import.phrases'

defineProps<Pick<ResponsesPreview, 'rows'>>()
</script>

<template>
  <div class="card flush">
    <table class="table" :aria-label="t(words.firstRows)">
      <thead>
        <tr>
          <th>{{ t(words.where) }}</th>
          <th>{{ t(responseFields.case_id) }}</th>
          <th>{{ t(responseFields.subject_id) }}</th>
          <th class="number">{{ t(responseFields.confidence) }}</th>
        </tr>
      </thead>
      <tbody v-for="(row, at) in rows" :key="at">
        <tr :class="{ continued: row.start }">
          <th scope="row">{{ t(row.place) }}</th>
          <td>{{ row.case }}</td>
          <td class="prose">{{ row.subject }}</td>
          <td class="number">{{ percent(row.confidence / 100) }}</td>
        </tr>
        <tr v-if="row.start">
          <td colspan="4" class="small muted prose start">{{ row.start }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.table .continued > * {
  padding-bottom: 0;
  border-bottom: 0;
}
.table .start {
  padding-top: 0;
}
</style>
