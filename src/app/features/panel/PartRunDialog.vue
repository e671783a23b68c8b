<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { groupBy } from '#core/lib/collections'
import type { Preparation, RunRequest } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import LimitFields from '#app/features/judges/LimitFields.vue'
import { runStart } from '#app/features/judges/runs.phrases'
import RunClearance from '#app/features/judges/start/RunClearance.vue'
import RunSize from '#app/features/judges/start/RunSize.vue'
import SentDialog from '#app/features/judges/start/SentDialog.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { listOf, t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { partRun } from './panel.phrases'
import type { PartRun } from './use-panel'
import { usePartRun } from './use-part-run'

const { run } = defineProps<{ run: PartRun }>()
const emit = defineEmits<{ close: []; started: [] }>()

const part = run.part ?? 'subject'
const { answer, runs, total } = usePartRun(() => run)
const limits = ref({ ...DEFAULT_LIMITS })
const waiver = ref('')
const showing = shallowRef<{ request: RunRequest; preparation: Preparation }>()
const servers = computed(() =>
  [...groupBy(runs.value ?? [], ({ preparation }) => preparation.server.origin).values()].flatMap(
    (own) => own.slice(0, 1),
  ),
)
const canStart = computed(
  () =>
    !answer.waiting &&
    !!runs.value?.length &&
    runs.value.every(({ preparation }) => !preparation.needConsent.length),
)

const started = new Set<string>()
async function start() {
  try {
    for (const { request, preparation } of runs.value ?? []) {
      if (started.has(request.who)) continue
      await host.judges.start({ ...request, waiver: waiver.value }, limits.value, preparation.stamp)
      started.add(request.who)
    }
  } catch (failure) {
    // A refusal may mean that the benchmark has changed, so the estimate is made again.
    await answer.refresh()
    throw failure
  }
  emit('started')
}

function onAgreed() {
  showing.value = undefined
  void answer.refresh()
}
</script>

<template>
  <UiDialog
    :title="t(partRun.title, { part })"
    :width="760"
    :work="start"
    :confirm="t(runStart.start)"
    :icon="Play"
    :disabled="!canStart"
    @close="$emit('close')"
  >
    <p class="muted">{{ t(partRun.about, { part, judges: listOf(run.judges) }) }}</p>
    <UiNotice v-if="run.isEarly" tone="conditional">{{ t(partRun.early) }}</UiNotice>
    <progress v-if="!runs && !answer.error" :aria-label="t(runStart.cost)" />
    <template v-if="runs?.length">
      <RunSize :preparation="total" />
      <RunClearance
        v-for="server in servers"
        :key="server.request.who"
        v-model="waiver"
        :preparation="server.preparation"
        kind="judge"
        @show="showing = server"
      />
      <fieldset>
        <legend>{{ t(partRun.limits) }}</legend>
        <LimitFields v-model="limits" :priced="total.cost !== undefined" />
      </fieldset>
    </template>
    <UiNotice v-else-if="runs">{{ t(runStart.nothing) }}</UiNotice>
    <ErrorNotice :error="answer.error" />
  </UiDialog>
  <SentDialog v-if="showing" v-bind="showing" @close="showing = undefined" @agreed="onAgreed" />
</template>
