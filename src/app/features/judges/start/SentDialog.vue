<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Preparation, Resumption, RunRequest } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import RawText from '../RawText.vue'
import { runStart } from '../runs.phrases'
import { serverName } from '../server-name'

// A run's consent is given here, so that nobody gives it without the text before them.
const { request, preparation } = defineProps<{
  request: RunRequest | Resumption
  preparation: Preparation
}>()
const emit = defineEmits<{ close: []; agreed: [] }>()

const shown = shallowRef<{ call: number; caseId: string; text: string }>()
const show = useAction(
  async (call: number) => (shown.value = { call, ...(await host.judges.preview(request, call)) }),
)
const agree = useAction(async () => {
  await host.judges.consent(request, preparation.stamp)
  emit('agreed')
})
const agreement = computed(() =>
  preparation.needConsent.length
    ? t(runStart.agree, { host: serverName(preparation.server.origin) })
    : undefined,
)

// It goes round, so that no button loses the focus.
const turn = (call: number) => show.run((call + preparation.calls) % preparation.calls)
void show.run(0)
</script>

<template>
  <UiDialog
    :title="t(runStart.show)"
    :width="900"
    :action="agree"
    :confirm="agreement"
    :cancel="t(common.back)"
    :disabled="!shown"
    danger
    @close="emit('close')"
  >
    <template v-if="shown">
      <div class="row">
        <UiButton
          small
          :icon="ChevronLeft"
          :label="t(runStart.previous)"
          @click="turn(shown.call - 1)"
        />
        <UiButton
          small
          :icon="ChevronRight"
          :label="t(runStart.next)"
          @click="turn(shown.call + 1)"
        />
        <span aria-live="polite">{{
          t(runStart.callOf, { number: shown.call + 1, total: preparation.calls, id: shown.caseId })
        }}</span>
        <span class="muted">→ {{ serverName(preparation.server.origin) }}</span>
      </div>
      <p class="small muted">{{ t(runStart.asSent) }}</p>
      <RawText class="sent" :label="t(runStart.show)" :text="shown.text" />
    </template>
    <ErrorNotice :error="show.error" />
  </UiDialog>
</template>

<style scoped>
.sent {
  --height: max(120px, 100vh - 330px);
}
</style>
