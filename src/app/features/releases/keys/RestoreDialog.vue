<script setup lang="ts">
import { reactive, ref } from 'vue'
import type { Problem } from '#core/lib/text/problem'
import { host } from '#app/data/host/client'
import PathField from '#app/shell/PathField.vue'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import { keeping } from '../published.phrases'
import { releases } from '../releases.phrases'

const FILES = ['archiveFile', 'keyFile'] as const

const emit = defineEmits<{ restored: [problems: Problem[]] }>()

const paths = reactive({ archiveFile: '', keyFile: '' })
const passphrase = ref('')

async function restore() {
  const { archiveFile, keyFile } = paths
  emit('restored', await host.releases.restoreArchive(archiveFile, keyFile, passphrase.value))
  notify(keeping.restored)
}
</script>

<template>
  <UiDialog
    :title="t(keeping.restore)"
    :confirm="t(keeping.restoreNow)"
    :disabled="!paths.archiveFile || !paths.keyFile"
    :work="restore"
  >
    <PathField
      v-for="file in FILES"
      :key="file"
      v-model="paths[file]"
      kind="file"
      :label="t(keeping[file])"
    />
    <TextField
      v-model="passphrase"
      :label="t(releases.passphrase)"
      type="password"
      autocomplete="off"
    />
  </UiDialog>
</template>
