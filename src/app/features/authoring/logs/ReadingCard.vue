<script setup lang="ts">
import { computed, ref } from 'vue'
import { inUnit } from '#core/domains/ro/log/case-table'
import { nameOf } from '#core/domains/ro/log/names'
import type { Trends } from '#core/domains/ro/log/trends'
import { figure } from '#core/lib/text/figures'
import type { LogPeriods } from '#core/model/log-settings.schema'
import { t } from '#app/ui/language'
import { logs as phrases } from './logs.phrases'
import TrendChart from './TrendChart.vue'
import { useLog } from './use-log'

// Any one reading as it was logged.
const { trends } = defineProps<{
  trends: Trends
  periods: LogPeriods
  findings: number[]
  span: [number, number]
}>()

const log = useLog()
const chosen = ref(0)
const names = computed(() =>
  trends.lines.map(
    ({ variable, stage, unit }) => `${t(nameOf(variable, stage))}${unit && ` (${unit})`}`,
  ),
)
const lines = computed(() => {
  const at = chosen.value < trends.lines.length ? chosen.value : 0
  const line = trends.lines[at]
  return line
    ? [{ name: names.value[at] ?? '', values: line.values.map((it) => inUnit(it, line.unit)) }]
    : []
})
</script>

<template>
  <section class="card slim stack snug" :aria-label="t(phrases.readings)">
    <div class="row">
      <h2>{{ t(phrases.readings) }}</h2>
      <select v-model="chosen" :aria-label="t(phrases.whichReading)">
        <option v-for="(name, at) in names" :key="name" :value="at">{{ name }}</option>
      </select>
    </div>
    <TrendChart
      v-bind="{ trends, periods, lines, findings, span }"
      :label="lines[0]?.name ?? ''"
      :format="(value) => t(figure(value))"
      @periods="log.setPeriods"
    />
  </section>
</template>

<style scoped>
h2 {
  font-size: var(--size-body);
}
select {
  width: auto;
  max-width: 100%;
}
</style>
