<script setup lang="ts">
import type { Contention } from '#core/features/grading/team/contention'
import { useIndex } from '#app/data/index/store'
import { common } from '#app/ui/common.phrases'
import { number, t } from '#app/ui/language'
import UiTable from '#app/ui/UiTable.vue'
import { overview as phrases } from '../committee.phrases'

defineProps<{ cases: Contention[] }>()

const index = useIndex()

function nameOf(criterion?: string) {
  const name = index.pack.criteria.find(({ key }) => key === criterion)?.name
  return name ? t(name) : '—'
}
</script>

<template>
  <section class="stack tight">
    <h2>{{ t(phrases.contentious) }}</h2>
    <p v-if="!cases.length" class="small muted">{{ t(phrases.noContention) }}</p>
    <UiTable
      v-else
      v-slot="{ row: { caseId, split, shared, spread, criterion, contests } }"
      :rows="cases"
      :page-size="8"
      :columns="[common.case, phrases.split, phrases.spread, phrases.worst, phrases.contests]"
    >
      <th scope="row" class="nowrap">{{ caseId }}</th>
      <td>{{ shared ? t(phrases.splitOf, { split, shared }) : '—' }}</td>
      <td>{{ shared ? number(spread, 1) : '—' }}</td>
      <td>{{ nameOf(criterion) }}</td>
      <td>{{ number(contests) }}</td>
    </UiTable>
  </section>
</template>
