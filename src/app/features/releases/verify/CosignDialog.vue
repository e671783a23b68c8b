<script setup lang="ts">
import { ref } from 'vue'
import type { ReleasesOverview } from '#host/contract/releases'
import { host } from '#app/data/host/client'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import KeyPassphrase from '../KeyPassphrase.vue'
import { verifying } from '../published.phrases'
import { previewing } from '../releases.phrases'

const { path } = defineProps<{ path: string; release: string; overview: ReleasesOverview }>()
const emit = defineEmits<{ signed: [] }>()

const passphrase = ref('')
async function sign() {
  await host.releases.cosign(path, passphrase.value)
  notify(verifying.cosigned)
  emit('signed')
}
</script>

<template>
  <UiDialog
    :title="t(previewing.signTitle, { release })"
    :confirm="t(verifying.cosign)"
    :work="sign"
  >
    <p>{{ t(verifying.cosignText) }}</p>
    <KeyPassphrase v-model="passphrase" :overview />
  </UiDialog>
</template>
