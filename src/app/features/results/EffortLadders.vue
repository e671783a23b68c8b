<script setup lang="ts">
import { Gauge } from '@lucide/vue'
import { words } from '#core/features/agreement/words.phrases'
import type { ResultDetails } from '#host/contract/results'
import { common } from '#app/ui/common.phrases'
import EmptyState from '#app/ui/EmptyState.vue'
import { listOf, number, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import PartialNote from './PartialNote.vue'
import QualityBar from './QualityBar.vue'
import { board, effort, failures, results } from './results.phrases'

defineProps<{ ladders: ResultDetails['ladders'] }>()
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
    <div class="card flush" tabindex="0">
      <table class="table" :aria-label="model">
        <thead>
          <tr>
            <th>{{ t(results.effort) }}</th>
            <th>{{ t(words.subject) }}</th>
            <th class="wide">{{ t(board.quality) }}</th>
            <th class="number">{{ t(failures.criticalTitle) }}</th>
            <th class="number">{{ t(effort.cost) }}</th>
            <th class="wide">{{ t(effort.against) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="level in levels" :key="level.subject + level.effort">
            <th scope="row">{{ t(common.effortLevel, { level: level.effort }) }}</th>
            <td class="subject">{{ level.subject }}</td>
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
              <UiBadge v-else-if="level.onlyCost" tone="conditional">{{
                t(effort.onlyCost)
              }}</UiBadge>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </section>
</template>

<style scoped>
.table .badge {
  white-space: normal;
  border-radius: var(--radius);
}
.subject {
  white-space: nowrap;
}
.wide {
  min-width: 260px;
}
</style>
