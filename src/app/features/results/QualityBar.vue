<script setup lang="ts">
import type { Interval } from '#core/lib/stats/interval'
import { number } from '#app/ui/language'

defineProps<{ q: number; interval?: Interval; dim?: boolean }>()
</script>

<template>
  <div class="row unbroken quality numeric nowrap" :class="{ dim }">
    <b>{{ number(q, 3) }}</b>
    <svg aria-hidden="true">
      <line class="track" x1="0" x2="100%" y1="8" y2="8" />
      <line
        v-if="interval"
        class="interval"
        :x1="`${interval.low * 100}%`"
        :x2="`${interval.high * 100}%`"
        y1="8"
        y2="8"
      />
      <circle :cx="`${q * 100}%`" cy="8" r="4.5" />
    </svg>
    <span v-if="interval" class="small muted"
      >{{ number(interval.low, 2) }}–{{ number(interval.high, 2) }}</span
    >
  </div>
</template>

<style scoped>
.quality {
  gap: var(--space-3);
  --mark: var(--accent);
}
.dim {
  --mark: var(--muted);
}
svg {
  flex: 1;
  width: 48px;
  height: 16px;
  overflow: visible;
}
line {
  stroke-linecap: round;
}
.track {
  stroke: var(--line);
  stroke-width: 2;
}
.interval {
  stroke: var(--mark);
  stroke-opacity: 0.35;
  stroke-width: 7;
}
circle {
  fill: var(--mark);
}
</style>
