<script setup lang="ts">
import type { Server } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import { judges } from '../judges.phrases'
import { runStart } from '../runs.phrases'
import { serverName } from '../server-name'

const { server } = defineProps<{ server: Server }>()
const emit = defineEmits<{ close: [] }>()

const name = serverName(server.origin)
const agree = useAction(async () => {
  await host.judges.consentTo(server.origin)
  emit('close')
})
</script>

<template>
  <UiDialog
    :title="t(runStart.consentTitle)"
    :width="760"
    :action="agree"
    :confirm="t(runStart.agree, { host: name })"
    danger
    @close="emit('close')"
  >
    <p>{{ t(judges.consentText, { host: name }) }}</p>
    <p v-if="server.isLocal">{{ t(runStart.mayPassOn) }}</p>
    <p v-else-if="!server.origin.startsWith('https:')">{{ t(runStart.unencrypted) }}</p>
  </UiDialog>
</template>
