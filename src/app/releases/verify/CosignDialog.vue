<script setup lang="ts">
import { ref } from 'vue'
import type { ReleasesOverview } from '#host/contract/releases'
import { host } from '#app/host/client'
import { t } from '#app/language'
import { previewing } from '#app/locales/releases'
import { verifying } from '#app/locales/releases-after'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import KeyPassphrase from '../KeyPassphrase.vue'

const { path } = defineProps<{ path: string; release: string; overview: ReleasesOverview }>()
const emit = defineEmits<{ close: []; signed: [] }>()

const passphrase = ref('')
const sign = useAction(async () => {
  await host.releases.cosign(path, passphrase.value)
  notify(verifying.cosigned)
  emit('signed')
  emit('close')
})
</script>

<template>
  <UiDialog
    :title="t(previewing.signTitle, { release })"
    :confirm="t(verifying.cosign)"
    :action="sign"
    @close="emit('close')"
  >
    <p>{{ t(verifying.cosignText) }}</p>
    <KeyPassphrase v-model="passphrase" :overview />
  </UiDialog>
</template>
