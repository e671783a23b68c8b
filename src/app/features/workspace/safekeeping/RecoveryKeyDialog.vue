<script setup lang="ts">
import { ref } from 'vue'
import { host } from '#app/data/host/client'
import { useWorkspace } from '#app/data/workspace'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import { access } from './safekeeping.phrases'

const emit = defineEmits<{ close: [] }>()

const workspace = useWorkspace()
const passphrase = ref('')
// The new key's sheet then takes the whole window, until it is kept.
const make = useAction(() =>
  workspace.change(() => host.workspace.replaceRecoveryKey(passphrase.value)),
)
</script>

<template>
  <UiDialog
    :title="t(access.replaceKey)"
    :confirm="t(access.makeKey)"
    :action="make"
    @close="emit('close')"
  >
    <p>{{ t(access.replaceKeyText) }}</p>
    <UiField v-slot="control" :label="t(access.current)">
      <input v-model="passphrase" v-bind="control" type="password" required />
    </UiField>
  </UiDialog>
</template>
