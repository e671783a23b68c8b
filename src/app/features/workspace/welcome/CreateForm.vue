<script setup lang="ts">
import { reactive } from 'vue'
import { nextMemberId } from '#core/journal/members'
import { ROLES } from '#core/model/member.schema'
import type { WorkspaceState } from '#host/contract/workspace'
import { host } from '#app/data/host/client'
import PathField from '#app/shell/PathField.vue'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import { useAction } from '#app/ui/use-action'
import { vFocus } from '#app/ui/v-focus'
import NewPassphrase from '../NewPassphrase.vue'
import { welcome } from '../welcome.phrases'
import NewWorkspaceForm from './NewWorkspaceForm.vue'

const { suggested } = defineProps<{ suggested: WorkspaceState['suggested'] }>()
const emit = defineEmits<{ created: [workspace: { name: string; recoveryKey: string }] }>()

const form = reactive({
  name: suggested.name ?? 'Benchmark',
  parent: suggested.parent,
  passphrase: '',
  backupFolder: undefined as string | undefined,
})
const founder = reactive({ id: nextMemberId(new Set()), name: '' })

const create = useAction(async () => {
  const member = {
    id: founder.id.trim().toUpperCase(),
    name: founder.name.trim(),
    roles: [...ROLES],
  }
  emit('created', { name: form.name, ...(await host.workspace.create({ ...form, member })) })
})
</script>

<template>
  <NewWorkspaceForm
    v-model:backup-folder="form.backupFolder"
    :title="t(welcome.create)"
    :action="create"
    :with-backup="welcome.createButton"
    :without-backup="welcome.createWithoutBackup"
  >
    <div class="columns">
      <TextField v-model="form.name" :label="t(welcome.workspaceName)" required />
      <PathField v-model="form.parent" :label="t(welcome.parent)" />
      <TextField v-model="founder.name" v-focus :label="t(welcome.yourName)" required />
      <TextField
        v-model="founder.id"
        :label="t(welcome.yourId)"
        :hint="t(welcome.yourIdHint)"
        required
      />
    </div>
    <NewPassphrase v-model="form.passphrase" />
  </NewWorkspaceForm>
</template>
