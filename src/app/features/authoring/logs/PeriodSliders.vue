<script setup lang="ts">
import { DAY } from '#core/domains/ro/log/read/times'
import type { Trends } from '#core/domains/ro/log/trends'
import type { LogPeriods } from '#core/model/log-settings.schema'
import { t } from '#app/ui/language'
import { logs as phrases } from './logs.phrases'
import { moment } from './moment'
import { useLog } from './use-log'

const { trends, periods } = defineProps<{ trends: Trends; periods: LogPeriods }>()

const { running, setPeriods } = useLog()
const PARTS = ['from', 'to', 'dayZero'] as const

const textOf = (part: keyof LogPeriods) => moment(periods[part], trends.grain, trends.period < DAY)

function slide(part: keyof LogPeriods, event: Event) {
  const slider = event.target as HTMLInputElement
  const time = running.value[slider.valueAsNumber] ?? periods[part]
  // The baseline's start pushes its end along.
  setPeriods({ ...(part === 'from' && { to: Math.max(time, periods.to) }), [part]: time })
}
</script>

<template>
  <label v-for="part in PARTS" :key="part" class="small">
    <span class="nowrap"
      ><span class="muted">{{ t(phrases[part]) }}:</span> <strong>{{ textOf(part) }}</strong></span
    >
    <input
      type="range"
      :aria-label="t(phrases[part])"
      :aria-valuetext="textOf(part)"
      :max="running.length - 1"
      :value="running.indexOf(periods[part])"
      @input="slide(part, $event)"
    />
  </label>
</template>

<style scoped>
label {
  display: grid;
  flex: 1 1 190px;
}
input {
  height: 20px;
  min-height: 0;
  margin: 0;
  padding: 0;
  accent-color: var(--accent);
}
</style>
