<script setup lang="ts">
import { Play } from '@lucide/vue'
import { ref } from 'vue'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import type { RunView } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import LimitFields from '../LimitFields.vue'
import { runs } from '../runs.phrases'
import RunClearance from '../start/RunClearance.vue'
import SentDialog from '../start/SentDialog.vue'

const { run } = defineProps<{ run: RunView; title: string }>()
const emit = defineEmits<{ close: [] }>()

// An error has used up its attempts, so trying it again means allowing more.
const isRetry = run.state === 'finished'
const more = isRetry ? DEFAULT_LIMITS.attempts : 0
const limits = ref({ ...run.limits, attempts: run.limits.attempts + more })

const request = { run: run.key }
const left = useLatest(() => host.judges.prepare(request))
const waiver = ref(run.waiver ?? '')
const isShowing = ref(false)

const resume = useAction(async () => {
  await host.judges.resume(run.key, limits.value, waiver.value)
  emit('close')
})
</script>

<template>
  <UiDialog
    :title
    :width="760"
    :action="resume"
    :confirm="t(isRetry ? runs.retry : runs.resume)"
    :icon="Play"
    :disabled="!left.value || left.value.needConsent.length > 0"
    @close="emit('close')"
  >
    <p class="muted">
      {{
        isRetry
          ? t(runs.retryText, { count: run.tally.errors })
          : t(runs.resumeText, { count: Math.min(run.tally.open, left.value?.calls ?? Infinity) })
      }}
    </p>
    <RunClearance
      v-if="left.value?.calls"
      v-model="waiver"
      :preparation="left.value"
      :kind="run.kind"
      @show="isShowing = true"
    />
    <LimitFields v-model="limits" :priced="run.tally.cost !== undefined" />
    <ErrorNotice :error="left.error" />
  </UiDialog>
  <SentDialog
    v-if="isShowing && left.value"
    :request
    :preparation="left.value"
    @close="isShowing = false"
    @agreed="isShowing = false"
  />
</template>
