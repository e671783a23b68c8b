<script setup lang="ts">
import { reactive } from 'vue'
import { rolePhrases } from '#core/model/team.phrases'
import type { Attachment, Invited } from '#host/contract/packets'
import { host } from '#app/data/host/client'
import { joining } from '#app/features/packets/packets.phrases'
import PathField from '#app/shell/PathField.vue'
import { listOf, t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import { useAction } from '#app/ui/use-action'
import { vFocus } from '#app/ui/v-focus'
import NewPassphrase from '../NewPassphrase.vue'
import { welcome } from '../welcome.phrases'
import NewWorkspaceForm from './NewWorkspaceForm.vue'

const { file, invitation, parent } = defineProps<{
  file: Attachment
  invitation: Invited
  parent: string
}>()
const emit = defineEmits<{ created: [workspace: { name: string; recoveryKey: string }] }>()

const form = reactive({
  name: `${invitation.teamName} ${invitation.member}`,
  parent,
  passphrase: '',
  backupFolder: undefined as string | undefined,
})

const join = useAction(async () => {
  const joined = await host.packets.join({ ...form, invitation: file })
  emit('created', { name: form.name, ...joined })
})
</script>

<template>
  <NewWorkspaceForm
    v-model:backup-folder="form.backupFolder"
    :title="t(joining.title, { team: invitation.teamName })"
    :action="join"
    :with-backup="joining.join"
    :without-backup="joining.joinWithoutBackup"
  >
    <p>
      {{
        t(joining.text, {
          id: invitation.member,
          roles: listOf(invitation.roles.map((role) => t(rolePhrases[role]).toLowerCase())),
        })
      }}
    </p>
    <NewPassphrase v-model="form.passphrase" v-focus />
    <details :open="!!join.error || undefined">
      <summary class="muted">{{ t(joining.place) }}</summary>
      <div class="columns">
        <TextField v-model="form.name" :label="t(welcome.workspaceName)" required />
        <PathField v-model="form.parent" :label="t(welcome.parent)" />
      </div>
    </details>
  </NewWorkspaceForm>
</template>
