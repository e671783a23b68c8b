<script setup lang="ts">
import { ref } from 'vue'
import { message } from '#core/lib/text/message'
import { host } from '#app/data/host/client'
import { useTeam } from '#app/data/team'
import { useWorkspace } from '#app/data/workspace'
import NewPassphrase from '#app/features/workspace/NewPassphrase.vue'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import { team } from './team.phrases'

const { id } = defineProps<{ id: string; isApart: boolean }>()

const [workspace, roster] = [useWorkspace(), useTeam()]
const passphrase = ref('')

async function save() {
  await workspace.change(() => host.members.givePassphrase(id, passphrase.value))
  await roster.refresh()
  notify(message(team.letIn, { id }))
}
</script>

<template>
  <UiDialog :title="t(team.givePassphrase, { id })" :confirm="t(common.save)" :work="save">
    <p>{{ t(team.givePassphraseText) }}</p>
    <p v-if="isApart">{{ t(team.draftsStay) }}</p>
    <NewPassphrase v-model="passphrase" :label="t(team.theirPassphrase)" />
  </UiDialog>
</template>
