<script setup lang="ts">
import type { Estimate } from '#core/features/grading/team/observations'
import type { ReviewerRow } from '#core/features/grading/team/overview'
import { LEAST_FOR_DRIFT } from '#core/features/grading/team/severity'
import { figures } from '#app/ui/column'
import { number, signed, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiTable from '#app/ui/UiTable.vue'
import { committee, overview as phrases } from '../committee.phrases'
import EstimateText from './EstimateText.vue'

defineProps<{ reviewers: ReviewerRow[] }>()

const COUNTS = [figures(phrases.scored), figures(phrases.pending), figures(phrases.shared)]
const points = (value: number) => signed(value, 1)

/** A reviewer is given a label only where the whole interval lies on one side of zero. */
function leaning(estimate: Estimate | undefined) {
  const { low = 0, high = 0 } = estimate?.interval ?? {}
  return low > 0 ? 1 : high < 0 ? -1 : 0
}
</script>

<template>
  <section class="stack tight">
    <h2>{{ t(committee.team) }}</h2>
    <UiTable
      v-slot="{ row: { id, scored, pending, shared, gap, drift, calibration } }"
      :rows="reviewers"
      :columns="[phrases.reviewer, ...COUNTS, phrases.severity, phrases.drift, phrases.calibration]"
    >
      <th scope="row">{{ id }}</th>
      <td class="number">{{ number(scored) }}</td>
      <td class="number">{{ number(pending) }}</td>
      <td class="number">{{ number(shared) }}</td>
      <td>
        <div class="row">
          <EstimateText :estimate="gap" :format="points" />
          <UiBadge v-if="leaning(gap)" tone="accent">{{
            t(leaning(gap) > 0 ? phrases.milder : phrases.stricter)
          }}</UiBadge>
        </div>
      </td>
      <td>
        <div class="row">
          <EstimateText :estimate="drift" :format="points" />
          <UiBadge v-if="leaning(drift)" tone="accent">{{
            t(leaning(drift) > 0 ? phrases.softening : phrases.hardening)
          }}</UiBadge>
        </div>
      </td>
      <td>
        <div v-if="calibration" class="row">
          {{ t(phrases.calibrated, { ...calibration, gap: points(calibration.gap) }) }}
          <UiBadge v-if="calibration.missed" tone="fail">{{
            t(phrases.missed, { ...calibration })
          }}</UiBadge>
        </div>
        <span v-else class="muted">—</span>
      </td>
    </UiTable>
    <p class="small muted">{{ t(phrases.severityHint, { least: LEAST_FOR_DRIFT }) }}</p>
  </section>
</template>

<style scoped>
:deep(.table thead .number) {
  white-space: normal;
}
p {
  max-width: none;
}
</style>
