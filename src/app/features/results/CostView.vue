<script setup lang="ts">
import { computed } from 'vue'
import { blockMarkup } from '#core/features/agreement/view/markup'
import { words } from '#core/features/agreement/words.phrases'
import type { BoardRow } from '#core/features/audit/rows'
import { costChart, formatCost } from '#core/features/releases/site/charts'
import { costOf, type Operation } from '#core/features/results/operational'
import { subjectKey } from '#core/scoring/leaderboard'
import ReportMarkup from '#app/shell/ReportMarkup.vue'
import { figures } from '#app/ui/column'
import { language, number, t } from '#app/ui/language'
import UiTable from '#app/ui/UiTable.vue'
import { effort } from './results.phrases'

const { rows, operations } = defineProps<{ rows: BoardRow[]; operations: Operation[] }>()

const lines = computed(() =>
  rows.flatMap((row) => {
    const operation = operations.find((one) => subjectKey(one) === subjectKey(row))
    return operation ? { ...row, operation, cost: costOf(operation) } : []
  }),
)
const chart = computed(() => {
  const picture = costChart(lines.value, language.value)
  return picture && [blockMarkup({ kind: 'pictures', pictures: [picture] })]
})
const shown = (value?: number, digits = 0) => (value === undefined ? '–' : number(value, digits))
</script>

<template>
  <div v-if="chart" class="card" data-wide><ReportMarkup :parts="chart" /></div>
  <h2>{{ t(effort.calls) }}</h2>
  <UiTable
    v-slot="{ row: { name, operation, cost } }"
    :label="t(effort.calls)"
    :rows="lines"
    :page-size="30"
    :columns="[
      words.subject,
      ...[effort.sent, effort.received, effort.median, effort.slowest, effort.cost].map((title) =>
        figures(title),
      ),
    ]"
  >
    <th scope="row">{{ name }}</th>
    <td class="number">{{ shown(operation.mean_input_tokens) }}</td>
    <td class="number">{{ shown(operation.mean_output_tokens) }}</td>
    <td class="number">{{ shown(operation.median_latency_s, 1) }}</td>
    <td class="number">{{ shown(operation.p95_latency_s, 1) }}</td>
    <td class="number">{{ cost === undefined ? '–' : formatCost(cost, language) }}</td>
  </UiTable>
</template>
