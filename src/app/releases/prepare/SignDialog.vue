<script setup lang="ts">
import { PenLine } from '@lucide/vue'
import { ref } from 'vue'
import { message } from '#core/text/message'
import type { ReleasePreview, ReleasesOverview } from '#host/contract/releases'
import { host } from '#app/host/client'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import { previewing } from '#app/locales/releases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import PathField from '#app/ui/PathField.vue'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import KeyPassphrase from '../KeyPassphrase.vue'

const { preview } = defineProps<{
  preview: ReleasePreview
  overview: ReleasesOverview
  freezes: boolean
}>()
const emit = defineEmits<{ signed: []; back: [] }>()

const folder = ref<string>()
const passphrase = ref('')
const sign = useAction(async () => {
  if (!folder.value) return
  const path = await host.releases.publish(preview.digest, folder.value, passphrase.value)
  notify(message(common.writtenTo, { path }))
  emit('signed')
})
</script>

<template>
  <UiDialog :title="t(previewing.signTitle, { release: preview.release })" @submit="sign.run()">
    <p v-if="freezes">{{ t(previewing.freezes) }}</p>
    <PathField v-model="folder" :label="t(previewing.folder)" :hint="t(previewing.folderHint)" />
    <KeyPassphrase v-model="passphrase" :overview />
    <ErrorNotice :error="sign.error" />
    <template #actions>
      <UiButton @click="emit('back')">{{ t(common.back) }}</UiButton>
      <UiButton
        type="submit"
        variant="primary"
        :icon="PenLine"
        :disabled="!folder"
        :busy="sign.busy"
        >{{ t(previewing.sign) }}</UiButton
      >
    </template>
  </UiDialog>
</template>
