<script setup lang="ts">
import { ref } from 'vue'
import type { ReleasesOverview } from '#host/contract/releases'
import { host } from '#app/host/client'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import { previewing } from '#app/locales/releases'
import { verifying } from '#app/locales/releases-after'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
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
    @close="emit('close')"
    @submit="sign.run()"
  >
    <p>{{ t(verifying.cosignText) }}</p>
    <KeyPassphrase v-model="passphrase" :overview />
    <ErrorNotice :error="sign.error" />
    <template #actions>
      <UiButton @click="emit('close')">{{ t(common.cancel) }}</UiButton>
      <UiButton type="submit" variant="primary" :busy="sign.busy">{{
        t(verifying.cosign)
      }}</UiButton>
    </template>
  </UiDialog>
</template>
