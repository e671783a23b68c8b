<script setup lang="ts">
import { ref } from 'vue'
import { host } from '#app/host/client'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import { access } from '#app/locales/safekeeping'
import { welcome } from '#app/locales/welcome'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import RecoveryKey from '#app/workspace/RecoveryKey.vue'

defineProps<{ name: string }>()
const emit = defineEmits<{ close: [] }>()

const passphrase = ref('')
const recoveryKey = ref<string>()
const make = useAction(async () => {
  recoveryKey.value = await host.workspace.replaceRecoveryKey(passphrase.value)
})
</script>

<template>
  <UiDialog
    v-if="recoveryKey"
    :title="t(welcome.recoveryTitle)"
    :width="620"
    @close="emit('close')"
  >
    <RecoveryKey :name :recovery-key @done="emit('close')" />
  </UiDialog>
  <UiDialog v-else :title="t(access.replaceKey)" @close="emit('close')" @submit="make.run()">
    <p>{{ t(access.replaceKeyText) }}</p>
    <UiField v-slot="control" :label="t(access.current)">
      <input v-model="passphrase" v-bind="control" type="password" required />
    </UiField>
    <ErrorNotice :error="make.error" />
    <template #actions>
      <UiButton @click="emit('close')">{{ t(common.cancel) }}</UiButton>
      <UiButton type="submit" variant="primary" :busy="make.busy">{{ t(access.makeKey) }}</UiButton>
    </template>
  </UiDialog>
</template>

<style>
/* The sheet is printed alone, without the screen behind it. */
@media print {
  body:has(dialog figure output) {
    visibility: hidden;
  }
  dialog:has(figure output) {
    visibility: visible;
  }
  dialog:has(figure output)::backdrop {
    display: none;
  }
}
</style>
