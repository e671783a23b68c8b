<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import type { Drill } from '#core/features/agreement/drill'
import { summaryMarkup } from '#core/features/agreement/view/markup'
import { nextSteps } from '#core/features/panel/steps'
import { host } from '#app/data/host/client'
import { useReport } from '#app/features/agreement/report-store'
import ReportMarkup from '#app/shell/ReportMarkup.vue'
import RunCard from '#app/features/judges/runs/RunCard.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import LatestChange from '../guidance/LatestChange.vue'
import { panel } from '../panel.phrases'
import { usePanel } from '../use-panel'
import NextStep from './NextStep.vue'
import { stepWords } from './steps.phrases'
import WhereItDiffers from './WhereItDiffers.vue'

defineEmits<{ open: [drill: Drill] }>()

const report = useReport()
const { ask, overview } = usePanel()
const work = ask(async (version) => {
  const [progress, queue] = await Promise.all([
    host.panel.progress(version),
    host.panel.queue(version),
  ])
  return { version, progress, queue }
}, 'panel work')
const summary = computed(
  () => report.shown && [summaryMarkup({ ...report.shown.document.summary, tiles: [] })],
)
const steps = computed(
  () =>
    report.way && work.value && nextSteps(report.way.needs, work.value.progress, work.value.queue),
)
/** Each judge's latest run, where it stopped short. */
const stopped = computed(() => {
  const runs =
    overview.value?.runs.filter(
      ({ kind, version }) => kind === 'judge' && version === work.value?.version,
    ) ?? []
  return runs.filter(
    (run) => run.state === 'paused' && run === runs.find(({ who }) => who === run.who),
  )
})
</script>

<template>
  <ReportMarkup v-if="summary" :parts="summary" @open="$emit('open', $event)" />
  <ErrorNotice :error="work.error" />
  <RunCard v-for="run in stopped" :key="run.key" :run @changed="overview.refresh" />
  <template v-if="steps && report.way && work.value">
    <div class="halves">
      <section class="card stack tight" :aria-label="t(stepWords.next)">
        <h2>{{ t(stepWords.next) }}</h2>
        <ol v-if="steps.length" class="plain-list divided">
          <NextStep
            v-for="(step, at) in steps"
            :key="step.kind === 'run' ? step.part : step.kind"
            :step
            :queue="work.value.queue"
            :is-first="at === 0"
          />
        </ol>
        <p v-else class="muted">
          {{ t(report.way.needs.isValidated ? stepWords.done : stepWords.none) }}
        </p>
      </section>
      <WhereItDiffers
        v-if="report.way.needs.hasPanel"
        :groups="work.value.queue.groups"
        :offsets="report.way.offsets"
        @open="$emit('open', $event)"
      />
    </div>
    <div class="row spread">
      <div class="grow"><LatestChange /></div>
      <UiButton variant="quiet" :icon="ChevronRight" to="/panel/statistics">{{
        t(panel.allStatistics)
      }}</UiButton>
    </div>
  </template>
</template>

<style scoped>
.halves {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-4);
}
.halves > :first-child {
  flex: 3 1 520px;
}
.halves > :nth-child(2) {
  flex: 2 1 320px;
}
</style>
