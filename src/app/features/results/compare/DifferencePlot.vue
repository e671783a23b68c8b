<script setup lang="ts">
import { computed } from 'vue'
import type { Comparison } from '#core/features/results/comparison'
import { number, t } from '#app/ui/language'
import { versus } from '../results.phrases'

const { comparison, margin = 0 } = defineProps<{
  comparison: Comparison
  margin?: number
  first: string
  second: string
}>()

const reach = computed(
  () => Math.ceil(Math.max(-comparison.interval.low, comparison.interval.high, margin) * 11) / 10,
)
const x = (value: number) => `${50 + (46 * value) / reach.value}%`
</script>

<template>
  <svg aria-hidden="true">
    <rect v-if="margin" :x="x(-margin)" y="22" :width="`${(92 * margin) / reach}%`" height="56" />
    <line class="axis" :x1="x(-reach)" :x2="x(reach)" y1="78" y2="78" />
    <line class="axis" :x1="x(0)" :x2="x(0)" y1="14" y2="78" />
    <text
      v-for="step in [-1, -0.5, 0, 0.5, 1]"
      :key="step"
      :x="x(step * reach)"
      y="96"
      text-anchor="middle"
    >
      {{ number(step * reach, 2) }}
    </text>
    <text :x="x(-reach)" y="12">← {{ t(versus.better, { subject: second }) }}</text>
    <text :x="x(reach)" y="12" text-anchor="end">{{ t(versus.better, { subject: first }) }} →</text>
    <line
      class="interval"
      :x1="x(comparison.interval.low)"
      :x2="x(comparison.interval.high)"
      y1="50"
      y2="50"
    />
    <circle :cx="x(comparison.difference)" cy="50" r="7" />
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  height: 104px;
}
rect {
  fill: var(--sunken);
}
text {
  fill: var(--muted);
  font-size: var(--size-small);
}
.axis {
  stroke: var(--line-strong);
}
.interval {
  stroke: var(--accent);
  stroke-linecap: round;
  stroke-opacity: 0.35;
  stroke-width: 10;
}
circle {
  fill: var(--accent);
}
</style>
