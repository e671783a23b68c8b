<script setup lang="ts">
import { reactive, ref } from 'vue'
import type { Problem } from '#core/text/problem'
import { host } from '#app/host/client'
import { t } from '#app/language'
import { releases } from '#app/locales/releases'
import { keeping } from '#app/locales/releases-after'
import PathField from '#app/ui/PathField.vue'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'

const FILES = ['archiveFile', 'keyFile'] as const

const emit = defineEmits<{ close: []; restored: [problems: Problem[]] }>()

const paths = reactive({ archiveFile: '', keyFile: '' })
const passphrase = ref('')

const restore = useAction(async () => {
  const { archiveFile, keyFile } = paths
  emit('restored', await host.releases.restoreArchive(archiveFile, keyFile, passphrase.value))
  notify(keeping.restored)
  emit('close')
})
</script>

<template>
  <UiDialog
    :title="t(keeping.restore)"
    :confirm="t(keeping.restoreNow)"
    :disabled="!paths.archiveFile || !paths.keyFile"
    :action="restore"
    @close="emit('close')"
  >
    <PathField
      v-for="file in FILES"
      :key="file"
      v-model="paths[file]"
      kind="file"
      :label="t(keeping[file])"
    />
    <UiField v-slot="control" :label="t(releases.passphrase)">
      <input v-model="passphrase" v-bind="control" type="password" autocomplete="off" />
    </UiField>
  </UiDialog>
</template>
