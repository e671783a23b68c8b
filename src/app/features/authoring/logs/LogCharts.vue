<script setup lang="ts">
import { computed, ref } from 'vue'
import { CURVE_KINDS } from '#core/domains/ro/log/curves'
import type { Trends } from '#core/domains/ro/log/trends'
import type { LogPeriods } from '#core/model/log-settings.schema'
import { t } from '#app/ui/language'
import UiChoice from '#app/ui/UiChoice.vue'
import UiTable from '#app/ui/UiTable.vue'
import CurveCard from './CurveCard.vue'
import LogFindings from './LogFindings.vue'
import { logs as phrases } from './logs.phrases'
import { moment } from './moment'
import PeriodSliders from './PeriodSliders.vue'
import ReadingCard from './ReadingCard.vue'
import { useLog } from './use-log'

const { trends, periods } = defineProps<{ trends: Trends; periods: LogPeriods }>()

const { view } = useLog()

// Fixed when it is asked for, or the charts would slide under a drag.
const zoomed = ref<[number, number]>()
const isZoomed = computed({
  get: () => !!zoomed.value,
  set: (on) =>
    (zoomed.value = on ? [periods.from, periods.dayZero + trends.period - 1] : undefined),
})
const span = computed(
  (): [number, number] => zoomed.value ?? [trends.times[0] ?? 0, trends.times.at(-1) ?? 0],
)
const findings = computed(() =>
  trends.findings.flatMap(({ id, times }) => (view.value.verdicts[id] === 'intended' ? [] : times)),
)
</script>

<template>
  <div class="row controls">
    <PeriodSliders :trends :periods />
    <UiChoice v-model="isZoomed" class="small" :label="t(phrases.zoom)" />
  </div>
  <CurveCard
    v-for="kind in CURVE_KINDS"
    :key="kind"
    v-bind="{ kind, trends, periods, findings, span }"
  />
  <LogFindings :trends :periods />
  <div class="small muted key">
    {{ t(phrases.key) }}
    <template v-if="trends.counts.stopped + trends.counts.dead">{{
      t(phrases.gaps, trends.counts)
    }}</template>
  </div>
  <ReadingCard v-bind="{ trends, periods, findings, span }" />
  <details v-if="trends.remarks.length">
    <summary>{{ t(phrases.remarks, { count: trends.remarks.length }) }}</summary>
    <UiTable v-slot="{ row }" bare dense :rows="trends.remarks" :page-size="50">
      <td class="nowrap">{{ moment(row.time, trends.grain) }}</td>
      <td class="prose">{{ row.text }}</td>
    </UiTable>
  </details>
</template>

<style scoped>
.controls,
.key {
  gap: var(--space-2) var(--space-5);
  padding: 0 var(--space-3);
}
</style>
