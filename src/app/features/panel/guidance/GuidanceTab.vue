<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { latestPlan } from '#core/features/agreement/plan'
import { host } from '#app/data/host/client'
import RunCard from '#app/features/judges/runs/RunCard.vue'
import { useEdition } from '#app/features/results/edition-store'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { usePanel, type PartRun } from '../use-panel'
import { guiding } from './guidance.phrases'
import GuidanceForm from './GuidanceForm.vue'
import RunComparison from './RunComparison.vue'

const edition = useEdition()
const { ask, task, running, overview } = usePanel()
const [history, progress] = [ask(host.panel.guidance), ask(host.panel.progress)]
const isEdited = shallowRef(false)
const judges = computed(
  () => progress.value?.judges.flatMap(({ id, isCallable }) => (isCallable ? id : [])) ?? [],
)
const canTry = computed(
  () => !isEdited.value && judges.value.length > 0 && running.value.length === 0,
)
const tryOn = (part: PartRun['part']) =>
  (task.value = { kind: 'run', run: { part, judges: judges.value } })
</script>

<template>
  <ErrorNotice :error="history.error ?? progress.error" />
  <div class="columns">
    <GuidanceForm v-if="history.value" :history="history.value" @edited="isEdited = $event" />
    <div class="stack">
      <section class="card stack tight" :aria-label="t(guiding.tryTitle)">
        <h2>{{ t(guiding.tryTitle) }}</h2>
        <div class="row">
          <UiButton :icon="Play" :disabled="!canTry" @click="tryOn('disagreements')">{{
            t(guiding.trial)
          }}</UiButton>
          <UiButton
            v-if="latestPlan(edition.plans, edition.version)"
            :icon="Play"
            :disabled="!canTry"
            @click="tryOn('tuning')"
            >{{ t(guiding.whole) }}</UiButton
          >
        </div>
        <p v-if="isEdited" class="small muted">{{ t(guiding.saveFirst) }}</p>
      </section>
      <RunCard v-for="run in running" :key="run.key" :run @changed="overview.refresh" />
      <RunComparison />
    </div>
  </div>
</template>

<style scoped>
.columns {
  --column: 460px;
}
</style>
