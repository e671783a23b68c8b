<script setup lang="ts">
import { computed, ref } from 'vue'
import type { BoardRow } from '#core/features/audit/rows'
import type { CalibrationBin } from '#core/scoring/calibration'
import { number, percent, t } from '#app/ui/language'
import UiPager from '#app/ui/UiPager.vue'
import UiTerm from '#app/ui/UiTerm.vue'
import { resultTerms as terms } from './help.phrases'
import { reliability } from './results.phrases'

const PAGE = 15
const SIDE = 150
const TICKS = [0, 0.5, 1]

const { rows } = defineProps<{ rows: BoardRow[] }>()

const diagrams = computed(() =>
  rows.flatMap(({ name, bins, figures }) => (figures ? { ...figures, bins, name } : [])),
)
const from = ref(0)
const shown = computed(() => diagrams.value.slice(from.value, from.value + PAGE))

const describe = ({ count, confidence, correctness }: CalibrationBin) =>
  t(reliability.bin, { count, stated: percent(confidence), right: percent(correctness) })
</script>

<template>
  <p class="muted">
    {{ t(reliability.about) }}
    <UiTerm :term="terms.brier">{{ t(terms.brier.name) }}</UiTerm> ·
    <UiTerm :term="terms.ece">{{ t(terms.ece.name) }}</UiTerm>
  </p>
  <UiPager v-model="from" :total="diagrams.length" :size="PAGE" />
  <div class="diagrams">
    <figure v-for="{ name, bins, brier, ece, cases } in shown" :key="name" class="card">
      <figcaption>
        <b>{{ name }}</b>
        <p class="small muted numeric">
          {{ t(terms.brier.name) }} {{ number(brier, 3) }} · {{ t(terms.ece.name) }}
          {{ number(ece, 3) }}
        </p>
      </figcaption>
      <svg viewBox="-46 -14 212 200" role="img" :aria-label="bins.map(describe).join('. ')">
        <rect :width="SIDE" :height="SIDE" />
        <line x1="0" :y1="SIDE" :x2="SIDE" y2="0" />
        <g v-for="tick in TICKS" :key="tick">
          <text :x="tick * SIDE" :y="SIDE + 15" text-anchor="middle">{{ percent(tick) }}</text>
          <text x="-6" :y="(1 - tick) * SIDE + 4" text-anchor="end">{{ percent(tick) }}</text>
        </g>
        <text :x="SIDE / 2" :y="SIDE + 31" text-anchor="middle">{{ t(reliability.stated) }}</text>
        <text :transform="`translate(-37 ${SIDE / 2}) rotate(-90)`" text-anchor="middle">
          {{ t(reliability.right) }}
        </text>
        <circle
          v-for="bin in bins"
          :key="bin.from"
          :cx="bin.confidence * SIDE"
          :cy="(1 - bin.correctness) * SIDE"
          :r="Math.max(2, 12 * Math.sqrt(bin.count / cases))"
        >
          <title>{{ describe(bin) }}</title>
        </circle>
      </svg>
    </figure>
  </div>
</template>

<style scoped>
.diagrams {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(225px, 1fr));
  gap: var(--space-3);
}
svg {
  display: block;
}
rect {
  fill: none;
  stroke: var(--line);
}
line {
  stroke: var(--line-strong);
  stroke-dasharray: 3 3;
}
text {
  fill: var(--muted);
  font-size: 11px;
}
circle {
  fill: var(--accent);
  fill-opacity: 0.55;
  stroke: var(--accent);
}
@media (width < 900px) {
  .diagrams {
    grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
  }
}
</style>
