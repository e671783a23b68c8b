<script setup lang="ts">
import { computed } from 'vue'
import type { ScoreBar } from '#core/features/results/matrix'
import { sumOf } from '#core/lib/collections'
import { VERDICTS } from '#core/model/verdict'
import { t, weightedCount } from '#app/ui/language'
import { VERDICT_TONES } from '#app/ui/tone'
import { matrix } from '../results.phrases'

const HEIGHT = 72

const { bars } = defineProps<{ bars: ScoreBar[] }>()
const picked = defineModel<number>()

const shown = computed(() =>
  bars.map(({ from, to, counts }) => ({
    label: [...new Set([from, to])].join('–'),
    counts,
    count: sumOf(Object.values(counts), Number),
  })),
)
const tallest = computed(() => Math.max(1, ...shown.value.map(({ count }) => count)))
</script>

<template>
  <section class="card stack tight">
    <div class="row spread">
      <h2>
        {{ t(matrix.distribution, { count: Math.round(sumOf(shown, ({ count }) => count)) }) }}
      </h2>
      <span class="small muted">{{ t(matrix.hint) }}</span>
    </div>
    <div class="bars">
      <button
        v-for="({ label, counts, count }, at) in shown"
        :key="label"
        type="button"
        class="text-button filling small numeric"
        :aria-pressed="picked === at"
        @click="picked = picked === at ? undefined : at"
      >
        <span class="visually-hidden">{{ t(matrix.bar, { score: label, count }) }}</span>
        <span class="muted" aria-hidden="true">{{ count ? weightedCount(count) : '' }}</span>
        <span
          v-for="verdict in VERDICTS.toReversed()"
          :key="verdict"
          class="part"
          :class="`tone-${VERDICT_TONES[verdict]}`"
          :style="{ height: `${(HEIGHT * counts[verdict]) / tallest}px` }"
        />
        <b aria-hidden="true">{{ label }}</b>
      </button>
    </div>
  </section>
</template>

<style scoped>
.bars {
  display: flex;
}
button {
  justify-content: end;
  text-align: center;
  padding: 0 var(--space-1);
  border-radius: var(--radius);
}
button:hover {
  background: var(--sunken);
}
button[aria-pressed='true'] {
  background: var(--accent-tint);
  box-shadow: inset 0 0 0 1px var(--accent);
}
.part {
  width: 100%;
  background: color-mix(in srgb, var(--tone) 70%, var(--surface));
}
b {
  width: 100%;
  border-top: 1px solid var(--line-strong);
}
</style>
