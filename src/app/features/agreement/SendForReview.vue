<script setup lang="ts">
import { Send } from '@lucide/vue'
import { message } from '#core/lib/text/message'
import { host } from '#app/data/host/client'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import { useAction } from '#app/ui/use-action'
import { agreement } from './agreement.phrases'

const { responses } = defineProps<{ responses: string[] }>()

const send = useAction(async () => {
  const sent = await host.agreement.sendForReview(responses)
  const undo = { label: common.undo, run: () => host.agreement.withdrawReview(sent) }
  notify(message(agreement.sent, { count: sent.length }), sent.length ? undo : undefined)
})
</script>

<template>
  <div class="row">
    <span class="small muted hint">{{ t(agreement.sendHint) }}</span>
    <UiButton :icon="Send" :busy="send.busy" @click="send.run()">{{
      t(agreement.send, { count: responses.length })
    }}</UiButton>
    <ErrorNotice :error="send.error" />
  </div>
</template>

<style scoped>
/* Beside the button, in two lines: a row of its own would take a tenth of a zoomed window. */
@media (width < 900px) {
  .hint {
    max-width: 24em;
  }
}
</style>
