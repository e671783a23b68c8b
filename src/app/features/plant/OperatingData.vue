<script setup lang="ts">
import { FlaskConical, Scaling } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { NumberReport } from '#core/features/authoring/check-numbers'
import { joinAnalysis, splitAnalysis, type WithAnalysis } from '#core/io/intake/analysis'
import type { CellPlace } from '#core/io/intake/grid'
import type { WholePack } from '#core/model/whole-pack'
import { language, t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import OperatingDataGrid from './OperatingDataGrid.vue'
import { disguise, water } from './plant.phrases'
import WaterSummary from './WaterSummary.vue'

// A case's readings, and under them its water analysis.
const props = defineProps<{
  report: NumberReport
  identifiers: string[]
  pack: WholePack
  family?: string
  readonly?: boolean
}>()
const markdown = defineModel<string>({ required: true })
const emit = defineEmits<{ log: [file: File]; disguise: [] }>()

const parts = computed(() => splitAnalysis(markdown.value))
const change = (part: Partial<WithAnalysis>) =>
  (markdown.value = joinAnalysis({ ...parts.value, ...part }, language.value))

const calculator = computed(() =>
  props.report.domain.calculators.find(({ ofAnalysis }) => ofAnalysis),
)
const isAdding = ref(false)
const hasAnalysis = computed(() => !!parts.value.analysis || (isAdding.value && !props.readonly))
const readings = useTemplateRef('readings')
const analysis = useTemplateRef('analysis')

async function addAnalysis() {
  isAdding.value = true
  await nextTick()
  await analysis.value?.focusCell({ row: 0, column: 0 })
}

defineExpose({ focusCell: (cell: CellPlace) => readings.value?.focusCell(cell) })
</script>

<template>
  <div class="stack tight">
    <OperatingDataGrid
      ref="readings"
      v-bind="props"
      :model-value="parts.readings"
      @update:model-value="change({ readings: $event })"
      @log="emit('log', $event)"
    />
    <div v-if="!readonly && (calculator || report.domain.resizing)" class="row">
      <UiButton
        v-if="calculator && !hasAnalysis"
        small
        variant="quiet"
        :icon="FlaskConical"
        @click="addAnalysis"
        >{{ t(water.add) }}</UiButton
      >
      <UiButton
        v-if="report.domain.resizing && parts.readings"
        small
        variant="quiet"
        :icon="Scaling"
        @click="emit('disguise')"
        >{{ t(disguise.open) }}</UiButton
      >
    </div>
    <section
      v-if="hasAnalysis"
      class="stack tight"
      :aria-label="t(water.title)"
      @focusin="isAdding = true"
    >
      <h3>{{ t(water.title) }}</h3>
      <OperatingDataGrid
        ref="analysis"
        v-bind="props"
        is-analysis
        :model-value="parts.analysis"
        @update:model-value="change({ analysis: $event })"
      />
      <WaterSummary v-if="calculator && parts.analysis" :report :calculator />
    </section>
  </div>
</template>
