<script setup lang="ts">
import { Check, FlaskConical, LoaderCircle, Pause, Play, RotateCw } from '@lucide/vue'
import { computed, ref } from 'vue'
import { sumOf } from '#core/lib/collections'
import type { RunView } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { useAction } from '#app/ui/use-action'
import { money } from '../money'
import { runs } from '../runs.phrases'
import FailuresDialog from './FailuresDialog.vue'
import ResumeDialog from './ResumeDialog.vue'
import StressDialog from './StressDialog.vue'

const STATES = {
  running: { tone: 'accent', icon: LoaderCircle },
  pausing: { tone: 'accent', icon: LoaderCircle },
  paused: { tone: 'conditional', icon: Pause },
  finished: { tone: 'neutral', icon: Check },
} as const

const { run } = defineProps<{ run: RunView }>()
const emit = defineEmits<{ changed: [] }>()

const dialog = ref<'resume' | 'failures' | 'stress'>()
const name = computed(() => t(runs.name, { kind: run.kind, who: run.who }))
const failed = computed(() => sumOf(run.tally.failures, ([, count]) => count))
const figures = computed(() => {
  const { valid, total, errors, inputTokens, outputTokens, cost, wasted } = run.tally
  return [
    t(runs.valid, { valid, total }),
    errors && t(runs.errors, { count: errors }),
    t(runs.tokens, { count: inputTokens + outputTokens }),
    cost !== undefined &&
      t(wasted ? runs.costWithWaste : runs.cost, { cost: money(cost), wasted: money(wasted) }),
  ].filter(Boolean)
})

const pause = useAction(async () => {
  await host.judges.pause(run.key)
  emit('changed')
})
</script>

<template>
  <section class="card stack tight" :aria-label="name">
    <div class="row spread">
      <div class="row">
        <h3>{{ name }}</h3>
        <UiBadge v-bind="STATES[run.state]" role="status">{{ t(runs[run.state]) }}</UiBadge>
        <UiBadge v-if="run.kind === 'stress'" :icon="FlaskConical">{{ t(runs.synthetic) }}</UiBadge>
        <UiBadge v-if="run.kind === 'judge'">{{
          t(run.underPlan ? runs.underPlan : runs.exploratory)
        }}</UiBadge>
      </div>
      <span class="small muted">{{
        [run.id, run.model, run.version, dateTime(run.started_at)].filter(Boolean).join(' · ')
      }}</span>
    </div>
    <progress
      v-if="run.state !== 'finished'"
      :aria-label="name"
      :value="run.tally.total - run.tally.open"
      :max="run.tally.total"
    />
    <div class="row spread">
      <span class="numeric">{{ figures.join(' · ') }}</span>
      <div class="row">
        <UiButton v-if="failed" small variant="quiet" @click="dialog = 'failures'">{{
          t(runs.failedAttempts, { count: failed })
        }}</UiButton>
        <UiButton v-if="run.state === 'running'" small :icon="Pause" @click="pause.run()">{{
          t(runs.pause)
        }}</UiButton>
        <UiButton
          v-else-if="run.state === 'paused'"
          small
          variant="primary"
          :icon="Play"
          @click="dialog = 'resume'"
          >{{ t(runs.resume) }}</UiButton
        >
        <template v-else-if="run.state === 'finished'">
          <UiButton
            v-if="run.tally.errors && run.kind !== 'collect'"
            small
            :icon="RotateCw"
            @click="dialog = 'resume'"
            >{{ t(runs.retry) }}</UiButton
          >
          <UiButton v-if="run.kind === 'judge'" small to="/panel/answer">{{
            t(runs.report)
          }}</UiButton>
        </template>
        <UiButton
          v-if="run.kind === 'stress' && run.tally.valid"
          small
          @click="dialog = 'stress'"
          >{{ t(runs.results) }}</UiButton
        >
      </div>
    </div>
    <UiNotice v-for="(flag, at) in run.flags" :key="at" tone="conditional">{{ t(flag) }}</UiNotice>
    <ErrorNotice :error="pause.error ?? run.stoppedBy" />
    <ResumeDialog v-if="dialog === 'resume'" :run :title="name" @close="dialog = undefined" />
    <FailuresDialog v-if="dialog === 'failures'" :run :title="name" @close="dialog = undefined" />
    <StressDialog v-if="dialog === 'stress'" :run :title="name" @close="dialog = undefined" />
  </section>
</template>
