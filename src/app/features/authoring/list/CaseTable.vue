<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { fieldPhrases } from '#core/features/authoring/case-fields.phrases'
import type { SearchHit } from '#core/features/authoring/search'
import { sectionsOf } from '#core/model/case-sections'
import type { IndexRow } from '#core/views/index-rows'
import { useIndex } from '#app/data/index/store'
import { casePath } from '#app/shell/links'
import type { Column } from '#app/ui/column'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiTable from '#app/ui/UiTable.vue'
import { cases } from '../cases.phrases'
import StateBadge from '../StateBadge.vue'
import CaseFlags from './CaseFlags.vue'
import SearchMatch from './SearchMatch.vue'

const { hits } = defineProps<{
  rows: IndexRow[]
  openings: Record<string, string>
  unapplied?: string[]
  hits?: Map<string, SearchHit['passage']>
}>()

const index = useIndex()
const columns = computed((): Column[] => [
  common.case,
  hits ? cases.match : t(sectionsOf(index.pack)[0]?.name ?? fieldPhrases.case_id),
  { title: fieldPhrases.case_type, class: 'minor' },
  { title: cases.author, class: 'minor' },
  common.state,
])

function typeName({ sheet: { caseType } }: IndexRow) {
  const known = index.pack.case_types.find(({ key }) => key === caseType)
  return known ? t(known.name) : (caseType ?? t(cases.noGold))
}
</script>

<template>
  <UiTable
    v-slot="{ row }"
    :label="t(cases.name)"
    :rows
    :columns
    :row-key="({ key }) => key"
    :page-size="25"
  >
    <th scope="row">
      <RouterLink class="covering" :to="casePath(row.key)">{{ row.sheet.id }}</RouterLink>
    </th>
    <td v-if="hits?.get(row.key)" class="text match">
      <SearchMatch :passage="hits.get(row.key)!" />
    </td>
    <td v-else class="text clipped muted">{{ openings[row.key] }}</td>
    <td class="minor" :class="{ muted: !row.sheet.caseType }">{{ typeName(row) }}</td>
    <td class="minor">{{ row.authoring.author || '–' }}</td>
    <td>
      <div class="row states">
        <StateBadge :state="row.authoring.state" /><CaseFlags
          :row
          :unapplied="unapplied?.includes(row.key)"
        />
      </div>
    </td>
  </UiTable>
</template>

<style scoped>
:deep(th),
td {
  white-space: nowrap;
}
:deep(tr) {
  position: relative;
}
:deep(tbody tr:hover) {
  background: var(--sunken);
}
.text {
  width: 100%;
  max-width: 0;
}
.match {
  white-space: normal;
}
.states {
  gap: var(--space-1);
  width: max-content;
  max-width: 380px;
}
@media (width < 900px) {
  .states {
    max-width: 170px;
  }
}
</style>
