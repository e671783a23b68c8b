<script setup lang="ts">
import { shallowRef } from 'vue'
import { explainFailure } from '#core/judge/explain'
import { failurePhrases } from '#core/locales/judge'
import type { FailedAttempt, RunView } from '#host/contract/judges'
import { host } from '#app/host/client'
import { dateTime, number, t } from '#app/language'
import { runs } from '#app/locales/judge-runs'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import UiBadge from '#app/ui/UiBadge.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import RawText from '../RawText.vue'

const { run } = defineProps<{ run: RunView; title: string }>()
defineEmits<{ close: [] }>()

const attempts = shallowRef<FailedAttempt[]>([])
const load = useAction(async () => (attempts.value = await host.judges.failedAttempts(run.key)))
void load.run()
</script>

<template>
  <UiDialog :title :width="820" @close="$emit('close')">
    <p class="muted">{{ t(runs.failuresText) }}</p>
    <div class="row">
      <UiBadge v-for="[kind, count] in run.tally.failures" :key="kind" tone="conditional"
        >{{ t(failurePhrases[kind]) }}: {{ number(count) }}</UiBadge
      >
    </div>
    <ul class="plain-list stack tight">
      <li v-for="({ caseId, at, failure, raw, madeGood }, place) in attempts" :key="place">
        <div class="row small muted">
          <b>{{ caseId }}</b> {{ dateTime(at) }}
          <UiBadge v-if="madeGood" tone="pass">{{ t(runs.madeGood) }}</UiBadge>
        </div>
        <details v-if="raw">
          <summary>{{ t(explainFailure(failure)) }}</summary>
          <RawText :label="`${caseId} ${place + 1}`" :text="raw" />
        </details>
        <p v-else>{{ t(explainFailure(failure)) }}</p>
      </li>
    </ul>
    <ErrorNotice :error="load.error" />
  </UiDialog>
</template>
