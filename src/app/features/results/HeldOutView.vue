<script setup lang="ts">
import { Ban, Lock } from '@lucide/vue'
import { words } from '#core/features/agreement/words.phrases'
import type { HeldOutRow } from '#core/features/results/board'
import { figures } from '#app/ui/column'
import EmptyState from '#app/ui/EmptyState.vue'
import { listOf, number, signed, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import UiTable from '#app/ui/UiTable.vue'
import PartialNote from './PartialNote.vue'
import ProvisionalBadge from './ProvisionalBadge.vue'
import QualityBar from './QualityBar.vue'
import { failures, heldOut as phrases, results } from './results.phrases'

defineProps<{ rows: HeldOutRow[] }>()

function rangeOf({ low, high }: { low?: number; high?: number }) {
  if (low === undefined || high === undefined) return ''
  return t(words.between, { low: signed(low, 2), high: signed(high, 2) })
}
</script>

<template>
  <EmptyState
    v-if="!rows.length"
    :icon="Lock"
    :title="t(phrases.emptyTitle)"
    :text="t(phrases.emptyText)"
  />
  <template v-else>
    <UiHeading :title="t(phrases.title)" :text="t(phrases.about)" secret />
    <UiTable
      v-slot="{ row }"
      :label="t(results.heldOut)"
      :rows
      :columns="[
        words.subject,
        figures(phrases.publicQ),
        { title: phrases.heldOutQ, width: '30%' },
        phrases.gap,
        failures.criticalTitle,
      ]"
    >
      <th scope="row">{{ row.name }} <ProvisionalBadge :row /></th>
      <td class="number">{{ row.publicQ === undefined ? '–' : number(row.publicQ, 3) }}</td>
      <td>
        <QualityBar v-if="row.figures" :q="row.figures.q" :interval="row.interval" />
        <PartialNote v-else :coverage="row.coverage" />
      </td>
      <td class="numeric">
        <template v-if="row.gap">
          <b>{{ signed(row.gap.value, 3) }}</b>
          <span class="small muted range">{{ rangeOf(row.gap) }}</span>
        </template>
      </td>
      <td>
        <UiBadge v-if="row.criticalCases.length" tone="fail" :icon="Ban">{{
          listOf(row.criticalCases)
        }}</UiBadge>
      </td>
    </UiTable>
    <p class="small muted">
      {{ t(phrases.aboutGap, { cases: Math.max(...rows.map(({ coverage }) => coverage.cases)) }) }}
    </p>
  </template>
</template>

<style scoped>
.range {
  margin-left: var(--space-2);
}
</style>
