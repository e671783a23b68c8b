<script setup lang="ts">
import { PenLine } from '@lucide/vue'
import { ref } from 'vue'
import { message } from '#core/lib/text/message'
import type { ReleasePreview, ReleasesOverview } from '#host/contract/releases'
import { host } from '#app/data/host/client'
import PathField from '#app/shell/PathField.vue'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import KeyPassphrase from '../KeyPassphrase.vue'
import { previewing } from '../releases.phrases'

const { preview } = defineProps<{
  preview: ReleasePreview
  overview: ReleasesOverview
  freezes: boolean
}>()
const emit = defineEmits<{ signed: [] }>()

const folder = defineModel<string>('folder')
const passphrase = ref('')
const sign = useAction(async () => {
  if (!folder.value) return
  const path = await host.releases.publish(preview.digest, folder.value, passphrase.value)
  notify(message(common.writtenTo, { path }))
  emit('signed')
})
</script>

<template>
  <UiDialog
    :title="t(previewing.signTitle, { release: preview.release })"
    :confirm="t(previewing.sign)"
    :cancel="t(common.back)"
    :icon="PenLine"
    :disabled="!folder"
    :action="sign"
  >
    <p v-if="freezes">{{ t(previewing.freezes) }}</p>
    <PathField v-model="folder" :label="t(previewing.folder)" :hint="t(previewing.folderHint)" />
    <KeyPassphrase v-model="passphrase" :overview />
  </UiDialog>
</template>
