<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { fieldPhrases } from '#core/features/authoring/case-fields.phrases'
import type { SearchHit } from '#core/features/authoring/search'
import type { IndexRow } from '#core/views/index-rows'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import { cases } from '../cases.phrases'
import CaseRow from './CaseRow.vue'
import { useGrowing } from './use-growing'

const { rows } = defineProps<{
  rows: IndexRow[]
  openings: Record<string, string>
  unapplied?: string[]
  hits?: Map<string, SearchHit['passage']>
}>()

const index = useIndex()
const withEdition = computed(() => new Set(index.rows.map(({ sheet }) => sheet.version)).size > 1)
// The same cases again, as after a colleague's save, keep their rows and the focus.
const listed = computed(() => rows.map(({ key }) => key).join())
const drawn = useGrowing(() => rows, useTemplateRef('end'), listed)
</script>

<template>
  <div class="card flush">
    <table class="table" :aria-label="t(cases.name)" :aria-rowcount="rows.length + 1">
      <thead>
        <tr>
          <th>{{ t(cases.case) }}</th>
          <th v-if="withEdition">{{ t(cases.edition) }}</th>
          <th>{{ t(hits ? cases.match : fieldPhrases.plant_context) }}</th>
          <th class="minor">{{ t(fieldPhrases.case_type) }}</th>
          <th class="minor">{{ t(cases.author) }}</th>
          <th>{{ t(cases.state) }}</th>
        </tr>
      </thead>
      <tbody>
        <CaseRow
          v-for="row in drawn"
          :key="row.key"
          :row
          :with-edition
          :opening="openings[row.key]"
          :passage="hits?.get(row.key)"
          :unapplied="unapplied?.includes(row.key) ?? false"
        />
      </tbody>
    </table>
    <div v-if="drawn.length < rows.length" ref="end" :key="drawn.length" class="end" />
  </div>
</template>

<style scoped>
th {
  white-space: nowrap;
}
.card {
  position: relative;
}
/* It overlaps the last rows, so that the next are there before the eye or Tab arrives. */
.end {
  position: absolute;
  inset: auto 0 0;
  height: 150px;
  pointer-events: none;
}
@media (width < 900px) {
  .table :deep(.minor) {
    display: none;
  }
}
</style>
