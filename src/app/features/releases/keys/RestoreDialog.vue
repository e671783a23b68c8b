<script setup lang="ts">
import { reactive, ref } from 'vue'
import { archivePhrases } from '#core/features/releases/signing.phrases'
import { Refusal, type Problem } from '#core/lib/text/problem'
import { host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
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
const workspace = useWorkspace()
const passphrase = ref('')
/** Asked for only if the key is not that of the id that started this workspace. */
const workspacePassphrase = ref<string>()

async function restore() {
  const { archiveFile, keyFile } = paths
  const passphrases = [passphrase.value, workspacePassphrase.value] as const
  await workspace
    .change(async () =>
      emit('restored', await host.releases.restoreArchive(archiveFile, keyFile, ...passphrases)),
    )
    .catch((error: unknown) => {
      if (error instanceof Refusal && error.code === archivePhrases.otherId.code)
        workspacePassphrase.value = ''
      throw error
    })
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
    <TextField
      v-if="workspacePassphrase !== undefined"
      v-model="workspacePassphrase"
      :label="t(keeping.workspacePassphrase)"
      type="password"
      required
    />
  </UiDialog>
</template>
