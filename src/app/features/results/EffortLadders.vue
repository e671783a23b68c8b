<script setup lang="ts">
import { Gauge } from '@lucide/vue'
import { words } from '#core/features/agreement/words.phrases'
import { effortPhrases } from '#core/model/effort.phrases'
import type { ResultDetails } from '#host/contract/results'
import { figures } from '#app/ui/column'
import EmptyState from '#app/ui/EmptyState.vue'
import { listOf, number, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiTable from '#app/ui/UiTable.vue'
import PartialNote from './PartialNote.vue'
import QualityBar from './QualityBar.vue'
import { board, effort, failures } from './results.phrases'

defineProps<{ ladders: ResultDetails['ladders'] }>()

const COLUMNS = [
  effort.level,
  words.subject,
  { title: board.quality, minWidth: '260px' },
  figures(failures.criticalTitle),
  figures(effort.cost),
  { title: effort.against, minWidth: '260px' },
]
</script>

<template>
  <EmptyState
    v-if="!ladders.length"
    :icon="Gauge"
    :title="t(effort.emptyTitle)"
    :text="t(effort.emptyText)"
  />
  <section v-for="{ model, levels } in ladders" :key="model" class="stack tight">
    <h2>{{ model }}</h2>
    <UiTable v-slot="{ row: level }" :label="model" :rows="levels" :columns="COLUMNS">
      <th scope="row">{{ t(effortPhrases.level, { level: level.effort }) }}</th>
      <td class="nowrap">{{ level.subject }}</td>
      <td>
        <QualityBar v-if="level.q !== undefined" :q="level.q" :interval="level.interval" />
        <PartialNote v-else :coverage="level.coverage" />
      </td>
      <td class="number">{{ level.criticalFails }}</td>
      <td class="number">
        {{ level.cost === undefined ? t(effort.unknown) : number(level.cost, 4) }}
      </td>
      <td>
        <UiBadge v-if="level.newCriticalFails.length" tone="fail">{{
          t(effort.newCritical, {
            count: level.newCriticalFails.length,
            cases: listOf(level.newCriticalFails),
          })
        }}</UiBadge>
        <UiBadge v-else-if="level.onlyCost" tone="conditional">{{ t(effort.onlyCost) }}</UiBadge>
      </td>
    </UiTable>
  </section>
</template>

<style scoped>
.table .badge {
  white-space: normal;
  border-radius: var(--radius);
}
</style>
