<script setup lang="ts">
import { explainFailure } from '#core/features/judges/explain'
import { failurePhrases } from '#core/features/judges/judges.phrases'
import type { RunView } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, number, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import RawText from '../RawText.vue'
import { runs } from '../runs.phrases'

const { run } = defineProps<{ run: RunView; title: string }>()
defineEmits<{ close: [] }>()

const attempts = useLatest(() => host.judges.failedAttempts(run.key))
</script>

<template>
  <UiDialog :title="t(runs.failuresOf, { run: title })" :width="820" @close="$emit('close')">
    <p class="muted">{{ t(runs.failuresText) }}</p>
    <div class="row">
      <UiBadge v-for="[kind, count] in run.tally.failures" :key="kind" tone="conditional"
        >{{ t(failurePhrases[kind]) }}: {{ number(count) }}</UiBadge
      >
    </div>
    <ul class="plain-list stack tight">
      <li v-for="({ caseId, at, failure, raw, madeGood }, place) in attempts.value" :key="place">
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
    <ErrorNotice :error="attempts.error" />
  </UiDialog>
</template>
