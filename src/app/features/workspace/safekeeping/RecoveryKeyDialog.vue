<script setup lang="ts">
import { ref } from 'vue'
import { host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { access } from './safekeeping.phrases'

const workspace = useWorkspace()
const passphrase = ref('')
// The new key's sheet then takes the whole window, until it is kept.
const make = () => workspace.change(() => host.workspace.replaceRecoveryKey(passphrase.value))
</script>

<template>
  <UiDialog :title="t(access.replaceKey)" :confirm="t(access.makeKey)" :work="make">
    <p>{{ t(access.replaceKeyText) }}</p>
    <TextField v-model="passphrase" :label="t(access.current)" type="password" required />
  </UiDialog>
</template>
