<script setup lang="ts">
import { Play } from '@lucide/vue'
import { ref } from 'vue'
import { DEFAULT_LIMITS } from '#core/judge/limits'
import type { RunView } from '#host/contract/judges'
import { host } from '#app/host/client'
import { t } from '#app/language'
import { runs } from '#app/locales/judge-runs'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import LimitFields from '../LimitFields.vue'

const { run } = defineProps<{ run: RunView; title: string }>()
const emit = defineEmits<{ close: [] }>()

// An error has used up its attempts, so trying it again means allowing more.
const isRetry = run.state === 'finished'
const more = isRetry ? DEFAULT_LIMITS.attempts : 0
const limits = ref({ ...run.limits, attempts: run.limits.attempts + more })

const resume = useAction(async () => {
  await host.judges.resume(run.key, limits.value)
  emit('close')
})
</script>

<template>
  <UiDialog
    :title
    :width="700"
    :action="resume"
    :confirm="t(isRetry ? runs.retry : runs.resume)"
    :icon="Play"
    @close="emit('close')"
  >
    <p class="muted">
      {{
        isRetry
          ? t(runs.retryText, { count: run.tally.errors })
          : t(runs.resumeText, { count: run.tally.open })
      }}
    </p>
    <LimitFields v-model="limits" :priced="run.tally.cost !== undefined" />
  </UiDialog>
</template>
