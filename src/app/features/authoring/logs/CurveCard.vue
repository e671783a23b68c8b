<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { CLEANING_LIMITS } from '#core/domains/ro/chemistry/normalisation'
import { calculatorPhrases } from '#core/domains/ro/calculators.phrases'
import { againstBaseline, isPastLimit, isSound } from '#core/domains/ro/log/baseline'
import type { CurveKind } from '#core/domains/ro/log/curves'
import { curveNames, logPhrases, variableNames } from '#core/domains/ro/log/log.phrases'
import type { Trends } from '#core/domains/ro/log/trends'
import type { Variable } from '#core/domains/ro/log/variables'
import type { LogPeriods } from '#core/model/log-settings.schema'
import { listOf, signed, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import { STROKES } from './chart-marks'
import { logs as phrases } from './logs.phrases'
import TrendChart from './TrendChart.vue'
import { useLog } from './use-log'

const { kind, trends, periods } = defineProps<{
  kind: CurveKind
  trends: Trends
  periods: LogPeriods
  findings: number[]
  span: [number, number]
}>()

const log = useLog()
const asPercent = (value: number, isTick?: boolean) =>
  t(phrases.percent, { value: signed(value, isTick && !Number.isInteger(value) ? 1 : 0) })
const namesOf = (variables: Variable[]) =>
  listOf([...new Set(variables)].map((it) => t(variableNames[it])))

const curves = computed(() => trends.curves.filter((curve) => curve.kind === kind))
const lines = computed(() =>
  curves.value.map((curve) => {
    const { changes, change } = againstBaseline(trends, curve, periods)
    const name = curve.stage ? t(logPhrases.stage, { stage: curve.stage }) : t(phrases.wholeTrain)
    const figure = Number.isNaN(change) ? t(phrases.noReading) : asPercent(change)
    return { name, values: changes, figure, isPast: isSound(curve) && isPastLimit(curve, change) }
  }),
)
const limit = CLEANING_LIMITS[kind]
const caution = computed(() => {
  const lacks = curves.value.flatMap((curve) => curve.lacks)
  if (lacks.length) return t(phrases.uncorrected, { names: namesOf(lacks) })
  return curves.value.some(({ isThin }) => isThin) ? t(calculatorPhrases.thinMargin) : undefined
})
const label = computed(() =>
  [t(curveNames[kind]), ...lines.value.map(({ name, figure }) => `${name}: ${figure}`)].join('. '),
)
</script>

<template>
  <section class="card slim" :aria-label="t(curveNames[kind])">
    <div class="row head">
      <h2>{{ t(curveNames[kind]) }}</h2>
      <span v-for="({ name, figure, isPast }, at) in lines" :key="name" class="row unbroken">
        <svg width="18" height="8" aria-hidden="true">
          <path
            d="M0 4h18"
            :stroke="`var(--${STROKES[at]?.token})`"
            :stroke-width="at % 2 ? 1 : 3"
            :stroke-dasharray="STROKES[at]?.dash.join()"
          />
        </svg>
        <span class="small muted">{{ name }}</span>
        <strong class="numeric">{{ figure }}</strong>
        <UiBadge v-if="isPast" tone="conditional" :icon="TriangleAlert">{{
          t(phrases.pastLimit)
        }}</UiBadge>
      </span>
      <span v-if="lines.length" class="row unbroken small muted">
        <svg width="18" height="8" aria-hidden="true">
          <path d="M0 4.5h18" stroke="var(--conditional)" stroke-dasharray="5 4" />
        </svg>
        {{ t(phrases.limit, { value: asPercent(limit) }) }}
      </span>
      <span v-if="caution" class="small text-conditional">{{ caution }}</span>
      <span v-if="!lines.length" class="small muted">{{
        t(phrases.cannotDraw, { names: namesOf(trends.missing[kind] ?? []) })
      }}</span>
    </div>
    <TrendChart
      v-if="lines.length"
      :key="lines.length"
      v-bind="{ label, trends, periods, lines, findings, span, limit }"
      :format="asPercent"
      @periods="log.setPeriods"
    />
  </section>
</template>

<style scoped>
.head {
  gap: var(--space-1) var(--space-4);
  min-height: 24px;
}
h2 {
  font-size: var(--size-body);
}
svg {
  flex: none;
}
</style>
