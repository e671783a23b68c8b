<script setup lang="ts">
import { ref } from 'vue'
import { host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import { notify } from '#app/ui/toasts'
import UiDialog from '#app/ui/UiDialog.vue'
import NewPassphrase from '../NewPassphrase.vue'
import { welcome } from '../welcome.phrases'
import { access } from './safekeeping.phrases'

const workspace = useWorkspace()
const current = ref('')
const next = ref('')

async function save() {
  await workspace.change(() => host.workspace.changePassphrase(current.value, next.value))
  notify(access.changed)
}
</script>

<template>
  <UiDialog :title="t(access.change)" :confirm="t(common.save)" :work="save">
    <p>{{ t(access.changeText) }}</p>
    <TextField v-model="current" :label="t(access.current)" type="password" required />
    <NewPassphrase v-model="next" :label="t(welcome.newPassphrase)" />
  </UiDialog>
</template>
