<script setup lang="ts">
import { reactive, ref } from 'vue'
import type { Problem } from '#core/lib/text/problem'
import { host } from '#app/data/host/client'
import PathField from '#app/shell/PathField.vue'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import { keeping } from '../published.phrases'
import { releases } from '../releases.phrases'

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
