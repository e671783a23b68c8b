<script setup lang="ts">
import type { Estimate } from '#core/features/grading/team/observations'
import type { ReviewerRow } from '#core/features/grading/team/overview'
import { LEAST_FOR_DRIFT } from '#core/features/grading/team/severity'
import { number, signed, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import { committee, overview as phrases } from '../committee.phrases'
import EstimateText from './EstimateText.vue'

defineProps<{ reviewers: ReviewerRow[] }>()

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
    <div class="card flush" tabindex="0">
      <table class="table">
        <thead>
          <tr>
            <th>{{ t(phrases.reviewer) }}</th>
            <th class="number">{{ t(phrases.scored) }}</th>
            <th class="number">{{ t(phrases.pending) }}</th>
            <th class="number">{{ t(phrases.shared) }}</th>
            <th>{{ t(phrases.severity) }}</th>
            <th>{{ t(phrases.drift) }}</th>
            <th>{{ t(phrases.calibration) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="{ id, scored, pending, shared, gap, drift, calibration } in reviewers"
            :key="id"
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
          </tr>
        </tbody>
      </table>
    </div>
    <p class="small muted">{{ t(phrases.severityHint, { least: LEAST_FOR_DRIFT }) }}</p>
  </section>
</template>

<style scoped>
.table thead .number {
  white-space: normal;
}
p {
  max-width: none;
}
</style>
